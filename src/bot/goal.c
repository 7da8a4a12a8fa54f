#include "bot/goal.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/pickup.h"

/* The goal with the least cost of getting there plus its rank wins. */
enum {
    RANK_SUPPLIES = 0,
    RANK_EXIT = 100 * PATH_STRAIGHT,
    RANK_KEY = 400 * PATH_STRAIGHT,
    RANK_LAST_RESORT = 440 * PATH_STRAIGHT,
    RANK_NEVER = INT32_MAX / 2,
    BARREL_TOLL = 20 * PATH_STRAIGHT,
    SECRET_TOLL = PATH_BLOCKED - 1,
    URGENT_COST = 16 * PATH_STRAIGHT,
};

/* It knows the map, but to play as a stranger would it keeps out of secrets that it can avoid. */
static int open_toll(const void *context, int tile)
{
    const struct world *world = context;
    if (tile_is_walkable(world, tile, world->players[0].keys))
        return world->level->tiles[tile].kind != TILE_FLOOR;
    int obstacle = actor_obstacle(world, tile);
    return obstacle != NO_ACTOR && world->actors[obstacle].kind == KIND_BARREL ? BARREL_TOLL
                                                                               : PATH_BLOCKED;
}

static int secret_toll(const void *context, int index)
{
    const struct world *world = context;
    const struct tile *tile = &world->level->tiles[index];
    bool secret = tile->kind == TILE_SECRET && door_yields(world, tile, world->players[0].keys);
    return int_min(open_toll(context, index), secret ? SECRET_TOLL : PATH_BLOCKED);
}

static bool is_hurt(const struct world *world, int percent)
{
    return world->players[0].carry.health <= percent_of(world->tuning->player.health, percent);
}

/* How many tiles it would walk for a pickup. */
static int detour(const struct world *world, enum kind kind)
{
    const struct carry *carry = &world->players[0].carry;
    if (!pickup_is_wanted(world, kind))
        return 0;
    if (kind == KIND_HEALTH)
        return is_hurt(world, 45) ? 60 : is_hurt(world, 75) ? 20 : 0;
    if (kind_is_gun(kind) && !(carry->weapons >> kind_traits[kind].weapon & 1))
        return 80;
    if (kind == KIND_COIN || kind == KIND_GRENADES)
        return 4;
    return 10;
}

static bool is_awaited(const struct world *world, int channel)
{
    return channel && !channel_has_fired(world, channel);
}

struct choice {
    const struct world *world;
    bool peaceful;
    int cost; /* of the way to the tile being weighed */
    int best_rank;
    struct goal best;
};

static void offer(struct choice *choice, int rank, struct goal goal)
{
    if (choice->cost + rank < choice->best_rank) {
        choice->best_rank = choice->cost + rank;
        choice->best = goal;
    }
}

static void weigh_pickups(struct choice *choice, int tile)
{
    const struct world *world = choice->world;
    for (int index = world->squares[tile].pickup; index != NO_ACTOR;
         index = world->actors[index].mind.next) {
        const struct actor *pickup = &world->actors[index];
        bool urgent =
            pickup->kind == KIND_HEALTH && is_hurt(world, 35) && choice->cost < URGENT_COST;
        if (!choice->peaceful && choice->cost < detour(world, pickup->kind) * PATH_STRAIGHT)
            offer(choice, urgent ? -URGENT_COST : RANK_SUPPLIES,
                  (struct goal){tile, NO_ACTOR, NO_TILE, urgent});
        if (kind_is_key(pickup->kind) || is_awaited(world, pickup->mind.channel))
            offer(choice, RANK_KEY, (struct goal){tile, NO_ACTOR, NO_TILE, false});
    }
}

static void weigh_quarry(struct choice *choice, int tile, int index)
{
    if (index != NO_ACTOR && !choice->peaceful &&
        is_awaited(choice->world, choice->world->actors[index].mind.channel))
        offer(choice, RANK_LAST_RESORT, (struct goal){tile, index, NO_TILE, false});
}

static void weigh_zones(struct choice *choice, int tile)
{
    const struct level *level = choice->world->level;
    int x = tile % level->width, y = tile / level->width;
    for (int i = 0; i < level->zone_count; i++)
        if (is_awaited(choice->world, level->zones[i].channel) &&
            zone_holds(&level->zones[i], x, y))
            offer(choice, RANK_LAST_RESORT, (struct goal){tile, NO_ACTOR, NO_TILE, false});
}

static bool is_switch_to_throw(const struct world *world, const struct tile *tile)
{
    return tile->kind == TILE_SWITCH && is_awaited(world, tile->channel);
}

static struct goal flood(const struct world *world, struct path_search *search, int start,
                         bool peaceful, path_toll *toll)
{
    struct choice choice = {world, peaceful, 0, RANK_NEVER, {NO_TILE, NO_ACTOR, NO_TILE, false}};
    path_begin(search, start, NO_TILE, toll, world);
    for (int tile; (tile = path_next(search)) != NO_TILE;) {
        choice.cost = path_cost(search, tile);
        if (choice.cost - URGENT_COST * is_hurt(world, 35) >= choice.best_rank)
            break;
        weigh_pickups(&choice, tile);
        weigh_quarry(&choice, tile, world->squares[tile].walker);
        weigh_quarry(&choice, tile, world->squares[tile].fixture);
        if (choice.best_rank > RANK_LAST_RESORT)
            weigh_zones(&choice, tile);
        for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2) {
            int wall = tile + search->offsets[direction];
            if (world->level->tiles[wall].kind == TILE_EXIT)
                offer(&choice, RANK_EXIT, (struct goal){tile, NO_ACTOR, wall, false});
            else if (is_switch_to_throw(world, &world->level->tiles[wall]))
                offer(&choice, RANK_KEY, (struct goal){tile, NO_ACTOR, wall, false});
        }
    }
    return choice.best;
}

struct goal goal_choose(const struct world *world, struct path_search *search, int start,
                        bool peaceful)
{
    struct goal goal = flood(world, search, start, peaceful, open_toll);
    return goal.tile != NO_TILE ? goal : flood(world, search, start, peaceful, secret_toll);
}
