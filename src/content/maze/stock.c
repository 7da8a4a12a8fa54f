/* Fills the rooms with props and enemies, and with the supplies that those enemies will cost. */
#include "content/maze/layout.h"

#include <string.h>

enum {
    THREAT_PER_HEALTH = 8,
    THREAT_PER_AMMO = 5,
    EXTRA_THREAT = 3,

    LEDGE_KEEPERS = 2
};

/*
 * Each enemy's symbols: patrolling, in ambush, absent on easy, and what keeps a ledge in its place.
 */
static const struct foe {
    char symbols[5];
    int threat;
} foes[] = {{"gGjl", 2}, {"sSzt", 4}, {"dDql", 2}, {"hHNH", 7}, {"mMwM", 4}};

struct ledger {
    int unhealed, unarmed; /* threat that no supply has made up for yet */
    int ammo_given;
    int ledges, lulls;
    const char *weapons;
};

/* Solid things never touch each other, even at a corner, so they can never bar a way. */
static bool has_elbow_room(const struct maze *maze, const struct maze_room *room, int x, int y)
{
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (near_x >= room->left && near_x <= room->right && near_y >= room->top &&
                near_y <= room->bottom && maze->tiles[near_y][near_x].symbol != '.')
                return false;
    return true;
}

enum footing { ANYWHERE, INNER, ON_LEDGE, SOLID_BY_WALL, SOLID };

static bool suits(const struct maze *maze, const struct maze_room *room, int x, int y,
                  enum footing footing)
{
    bool by_wall = x == room->left || x == room->right || y == room->top || y == room->bottom;
    if (maze->tiles[y][x].symbol != '.')
        return false;
    if (footing == ANYWHERE)
        return true;
    if (footing == INNER)
        return !by_wall;
    if (footing == ON_LEDGE)
        return maze->tiles[y][x].floor == room->floor + MAZE_LEDGE;
    return !maze->tiles[y][x].kept_clear && by_wall == (footing == SOLID_BY_WALL) &&
           has_elbow_room(maze, room, x, y);
}

static void scatter(struct maze *maze, const struct maze_room *room, char symbol,
                    enum footing footing)
{
    char *chosen = NULL;
    int seen = 0;
    for (int y = room->top; y <= room->bottom; y++)
        for (int x = room->left; x <= room->right; x++)
            if (suits(maze, room, x, y, footing) && maze_pick(maze, ++seen) == 0)
                chosen = &maze->tiles[y][x].symbol;
    if (chosen)
        *chosen = symbol;
}

static void scatter_all(struct maze *maze, const struct maze_room *room, const char *symbols)
{
    for (; *symbols; symbols++)
        scatter(maze, room, *symbols, ANYWHERE);
}

static char pick_symbol(struct maze *maze, const char *symbols)
{
    return symbols[maze_pick(maze, (int)strlen(symbols))];
}

static void furnish(struct maze *maze, const struct maze_room *room)
{
    char prop = pick_symbol(maze, maze->theme->props);
    for (int count = 2 + maze_pick(maze, 3); count > 0; count--)
        scatter(maze, room, prop, SOLID_BY_WALL);
    for (int count = maze_pick(maze, 3); count > 0; count--)
        scatter(maze, room, 'o', SOLID);
    if (room->role == ROLE_KEY)
        for (int count = 2; count > 0; count--)
            scatter(maze, room, 'F', SOLID_BY_WALL);
}

static const struct foe *pick_foe(struct maze *maze)
{
    char symbol = pick_symbol(maze, maze->grade->enemies);
    const struct foe *foe = foes;
    while (foe->symbols[0] != symbol)
        foe++;
    return foe;
}

/* Returns the threat that the room holds on normal. */
static int garrison(struct maze *maze, const struct maze_room *room)
{
    int budget = maze->grade->threat + maze_pick(maze, 3) - 1;
    if (room->role != ROLE_PLAIN) {
        budget += EXTRA_THREAT;
        scatter(maze, room, 'k', INNER);
    } else if (room->depth > 1 && maze_pick(maze, 5) == 0) {
        return 0; /* a lull */
    }
    int keepers = room->relief == RELIEF_LEDGE ? LEDGE_KEEPERS : 0;
    budget += keepers ? maze->grade->ledge_threat : 0;
    int threat = 0;
    for (int count = 0; threat < budget; count++) {
        const struct foe *foe = pick_foe(maze);
        if (threat + foe->threat > budget + 1)
            foe = &foes[0];
        if (count < keepers)
            scatter(maze, room, foe->symbols[3], ON_LEDGE);
        else
            scatter(maze, room, foe->symbols[count % 2 ? 2 : maze_pick(maze, 2)], INNER);
        threat += foe->threat;
    }
    return threat;
}

static void supply(struct maze *maze, const struct maze_room *room, int threat,
                   struct ledger *ledger)
{
    const char *ammo = maze->grade->ammo;
    for (ledger->unhealed += threat; ledger->unhealed > 0; ledger->unhealed -= THREAT_PER_HEALTH)
        scatter(maze, room, '+', ANYWHERE);
    for (ledger->unarmed += threat; ledger->unarmed > 0; ledger->unarmed -= THREAT_PER_AMMO)
        scatter(maze, room, ammo[ledger->ammo_given++ % strlen(ammo)], ANYWHERE);
    if (*ledger->weapons && (room->depth == 1 || room->role == ROLE_KEY))
        scatter(maze, room, *ledger->weapons++, INNER);
    scatter_all(maze, room, threat == 0 ? "ccx" : "c");
}

/* A climb is worth a vest now and then, and a quiet room arms the player for the next. */
static void equip(struct maze *maze, const struct maze_room *room, int threat,
                  struct ledger *ledger)
{
    if (room->relief == RELIEF_LEDGE && ledger->ledges++ % 3 == 0)
        scatter(maze, room, ']', ON_LEDGE);
    if (threat == 0)
        scatter(maze, room, "QO"[ledger->lulls++ % 2], INNER);
}

static void stock_room(struct maze *maze, const struct maze_room *room, struct ledger *ledger)
{
    bool equipped = rules_have(maze->rules, RULE_MAZE_HEIGHTS);
    if (room->role == ROLE_SECRET) {
        scatter_all(maze, room, equipped ? "$$+!c]Q" : "$$+!c");
    } else if (room->role == ROLE_START) {
        scatter_all(maze, room, "e!");
    } else {
        furnish(maze, room);
        int threat = garrison(maze, room);
        supply(maze, room, threat, ledger);
        if (equipped)
            equip(maze, room, threat, ledger);
    }
}

void maze_stock(struct maze *maze)
{
    struct ledger ledger = {.weapons = maze->grade->weapons};
    /* In order of depth, so that supplies and weapons turn up about when they are needed. */
    for (int depth = 0; depth < maze->room_count; depth++)
        for (int i = 0; i < maze->room_count; i++)
            if (maze->rooms[i].depth == depth)
                stock_room(maze, &maze->rooms[i], &ledger);
}
