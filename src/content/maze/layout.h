/* A maze in the making: a grid of cells with a room in each. For this folder alone. */
#pragma once

#include <stdbool.h>

#include "game/random.h"
#include "game/rules.h"

enum {
    MAZE_CELL = 11, /* tiles across; the widest room, with its own walls, fills it */
    MAZE_CELLS_LIMIT = 5,
    MAZE_ROOM_LIMIT = MAZE_CELLS_LIMIT * MAZE_CELLS_LIMIT,
    MAZE_SIDE_LIMIT = MAZE_CELLS_LIMIT * MAZE_CELL,
    MAZE_SIDES = 4, /* east, south, west, north */
    MAZE_THEME_WALLS = 4,
    MAZE_THEME_FLOORS = 2,
};

/* Symbols are those of the level format's legend. */
struct maze_grade {
    int columns, rows, locks, loops;
    int threat;          /* in an ordinary room; a guard is 2 */
    const char *enemies; /* drawn evenly, so the common ones are repeated */
    const char *ammo;
    const char *weapons; /* found on the way, in this order */
    const char *kit;
};

struct maze_theme {
    const char *name, *story;
    const char *walls[MAZE_THEME_WALLS], *floors[MAZE_THEME_FLOORS];
    const char *ceiling, *door, *accent, *cracked;
    const char *props; /* symbols of solid ones */
    char lamp;
};

enum maze_role { ROLE_PLAIN, ROLE_START, ROLE_KEY, ROLE_EXIT, ROLE_SECRET };

struct maze_room {
    enum maze_role role;
    bool joined;
    int parent, depth; /* in the tree that grows from the start */
    int ward;          /* how many keys it takes to get here */
    int detour;        /* rooms away from the straight way to the exit */
    bool linked[MAZE_SIDES];
    int left, top, right, bottom; /* of its floor, all included */
};

struct maze_link {
    int from, side;
};

struct maze {
    int rules;
    struct random random;
    const struct maze_grade *grade;
    const struct maze_theme *theme;
    int room_count, link_count;
    struct maze_room rooms[MAZE_ROOM_LIMIT];
    struct maze_link links[2 * MAZE_ROOM_LIMIT];
    char tiles[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT];
    bool kept_clear[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT]; /* of all that stands in the way */
};

static const int maze_step_x[MAZE_SIDES] = {1, 0, -1, 0};
static const int maze_step_y[MAZE_SIDES] = {0, 1, 0, -1};

/* From 0 to `count` - 1. */
static inline int maze_pick(struct maze *maze, int count)
{
    return random_between(&maze->random, 0, count - 1);
}

/* The room on that side, or -1. */
int maze_neighbour(const struct maze *maze, int room, int side);

/* The stages, in order: which rooms are joined; their walls and doors; what is in them. */
void maze_plan(struct maze *maze);
void maze_carve(struct maze *maze);
void maze_stock(struct maze *maze);
