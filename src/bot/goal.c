#include "bot/goal.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/match/query.h"
#include "game/passage.h"
#include "game/pickup.h"

/* The goal with the least cost of getting there plus its rank wins. */
enum {
    RANK_SUPPLIES = 0,
    RANK_EXIT = 100 * PATH_STRAIGHT,
    RANK_KEY = 400 * PATH_STRAIGHT,
    RANK_LAST_RESORT = 440 * PATH_STRAIGHT,
    RANK_NEVER = INT32_MAX / 2,
    BARREL_PENALTY = 20 * PATH_STRAIGHT,
    SECRET_PENALTY = PATH_BLOCKED - 1,
    HAZARD_PENALTY = 12 * PATH_STRAIGHT,
    SHOT_RANGE = 12 * FIXED_ONE,
    FORAGE_COST = 5 * PATH_STRAIGHT,
    URGENT_COST = 16 * PATH_STRAIGHT,
};

/* Of its full health. */
enum { HURT_PERCENT = 75, BADLY_HURT_PERCENT = 45, NEAR_DEATH_PERCENT = 35 };

struct goal_search {
    const struct world *world;
    const struct player *player;
    struct errand errand;
    path_penalty *penalty;
    bool sniping; /* it looks for a view of a quarry that it cannot walk up to */
    int start;
    int cost; /* of the way to the tile being weighed */
    int best_rank;
    struct goal best;
    int teleporter_count;
    int teleporters[TERRAIN_EFFECT_LIMIT]; /* the nearest tile of each that has been found */
};

static struct goal goal_at(int tile)
{
    return (struct goal){tile, NO_ACTOR, NO_TILE, false};
}

static int floor_penalty(const struct level *level, int index)
{
    const struct tile *tile = &level->tiles[index];
    if (level_effect(level, index)->hazard)
        return HAZARD_PENALTY;
    return tile->kind != TILE_FLOOR || tile->mover || tile->effect;
}

/* A way ends on a teleporter: the bot thinks again once it has arrived. */
static bool can_step(const void *context, int from, int to)
{
    const struct goal_search *goals = context;
    const struct world *world = goals->world;
    return (from == goals->start || !level_effect(world->level, from)->teleports) &&
           passage_links(world->level, world->channels, from, to);
}

/* It knows the map, but to play as a stranger would it keeps out of secrets that it can avoid. */
static int open_penalty(const void *context, int tile)
{
    const struct goal_search *goals = context;
    const struct world *world = goals->world;
    if (tile_is_walkable(world, tile, goals->player->keys))
        return floor_penalty(world->level, tile);
    int obstacle = actor_obstacle(world, tile);
    return obstacle != NO_ACTOR && world->actors[obstacle].kind == KIND_BARREL ? BARREL_PENALTY
                                                                               : PATH_BLOCKED;
}

static int secret_penalty(const void *context, int index)
{
    const struct goal_search *goals = context;
    const struct world *world = goals->world;
    const struct tile *tile = &world->level->tiles[index];
    bool secret = tile->kind == TILE_SECRET && door_yields(world, tile, goals->player);
    return int_min(open_penalty(context, index), secret ? SECRET_PENALTY : PATH_BLOCKED);
}

static bool is_hurt(const struct world *world, const struct player *player, int percent)
{
    return player->carry.health <= percent_of(world->tuning->player.health, percent);
}

/* How many tiles it would walk for a pickup. */
static int detour(const struct world *world, const struct player *player, enum kind kind)
{
    const struct carry *carry = &player->carry;
    if (!pickup_is_wanted(world, player, kind))
        return 0;
    if (kind == KIND_HEALTH)
        return is_hurt(world, player, BADLY_HURT_PERCENT) ? 60
               : is_hurt(world, player, HURT_PERCENT)     ? 20
                                                          : 0;
    if (kind_is_gun(kind) && !carry_has_weapon(carry, kind_traits[kind].weapon))
        return 80;
    if (kind == KIND_VEST)
        return 20;
    if (kind_is_power_up(kind))
        return player->power_ticks[kind_traits[kind].power] > 0 ? 0 : 14;
    if (kind == KIND_COIN || kind == KIND_GRENADES)
        return 4;
    return 10;
}

static bool is_after(const struct goal_search *goals, const struct actor *pickup)
{
    const struct world *world = goals->world;
    enum kind kind = pickup->kind;
    bool its_due = kind_is_gun(kind) || kind_is_ammo(kind) ||
                   (kind == KIND_HEALTH && is_hurt(world, goals->player, BADLY_HURT_PERCENT));
    if (goals->errand.kind == ERRAND_CLEAR && (kind == KIND_COIN || kind == KIND_TREASURE))
        return true;
    return goals->errand.kind != ERRAND_LEAVE && (its_due || !goals->errand.modest) &&
           goals->cost < detour(world, goals->player, kind) * PATH_STRAIGHT;
}

static bool is_awaited(const struct world *world, int channel)
{
    return channel && !channel_has_fired(world, channel);
}

static void offer(struct goal_search *goals, int rank, struct goal goal)
{
    if (goals->cost + rank < goals->best_rank) {
        goals->best_rank = goals->cost + rank;
        goals->best = goal;
    }
}

static void weigh_pickups(struct goal_search *goals, int tile)
{
    const struct world *world = goals->world;
    const struct player *player = goals->player;
    for (int index = world->occupants[tile].pickup; index != NO_ACTOR;
         index = world->actors[index].mind.next) {
        const struct actor *pickup = &world->actors[index];
        if (pickup_is_spent_for(world, player, pickup))
            continue;
        bool urgent = pickup->kind == KIND_HEALTH && is_hurt(world, player, NEAR_DEATH_PERCENT) &&
                      goals->cost < URGENT_COST;
        if (is_after(goals, pickup))
            offer(goals, urgent ? -URGENT_COST : RANK_SUPPLIES,
                  (struct goal){tile, NO_ACTOR, NO_TILE, urgent});
        if (kind_is_key(pickup->kind) || is_awaited(world, pickup->mind.channel))
            offer(goals, RANK_KEY, goal_at(tile));
    }
}

static void weigh_quarry(struct goal_search *goals, int tile, int index)
{
    if (index != NO_ACTOR && goals->errand.kind == ERRAND_CLEAR &&
        actor_is_hostile(&goals->world->actors[index]))
        offer(goals, RANK_SUPPLIES, (struct goal){tile, index, NO_TILE, false});
    if (index != NO_ACTOR && goals->errand.kind != ERRAND_LEAVE &&
        is_awaited(goals->world, goals->world->actors[index].mind.channel))
        offer(goals, RANK_LAST_RESORT, (struct goal){tile, index, NO_TILE, false});
}

static void weigh_zones(struct goal_search *goals, int tile)
{
    const struct level *level = goals->world->level;
    int x = tile % level->width, y = tile / level->width;
    for (int i = 0; i < level->zone_count; i++)
        if (is_awaited(goals->world, level->zones[i].channel) && zone_holds(&level->zones[i], x, y))
            offer(goals, RANK_LAST_RESORT, goal_at(tile));
}

static void weigh_view(struct goal_search *goals, int tile)
{
    const struct world *world = goals->world;
    struct point eye = world_tile_middle(world, tile);
    for (int index = 0; index < world->mortal_count; index++) {
        const struct actor *actor = &world->actors[index];
        if (is_awaited(world, actor->mind.channel) && actor_is_alive(actor) &&
            point_within(eye, actor->position, SHOT_RANGE) &&
            world_sight(world, eye, actor->position))
            weigh_quarry(goals, tile, index);
    }
}

static void weigh_tile(struct goal_search *goals, const struct path_search *search, int tile)
{
    const struct world *world = goals->world;
    weigh_pickups(goals, tile);
    weigh_quarry(goals, tile, world->occupants[tile].walker);
    weigh_quarry(goals, tile, world->occupants[tile].fixture);
    if (goals->sniping && goals->best.tile == NO_TILE)
        weigh_view(goals, tile);
    for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2) {
        int wall = tile + search->offsets[direction];
        if (world->level->tiles[wall].kind == TILE_EXIT)
            offer(goals, RANK_EXIT, (struct goal){tile, NO_ACTOR, wall, false});
        else if (tile_is_switch_to_throw(world, &world->level->tiles[wall]))
            offer(goals, RANK_KEY, (struct goal){tile, NO_ACTOR, wall, false});
    }
}

static void weigh_place(struct goal_search *goals, const struct path_search *search, int tile)
{
    if (tile == goals->start || !level_effect(goals->world->level, tile)->teleports)
        weigh_tile(goals, search, tile);
    if (goals->best_rank > RANK_LAST_RESORT)
        weigh_zones(goals, tile);
}

static void note_teleporter(struct goal_search *goals, int tile)
{
    const struct tile *tiles = goals->world->level->tiles;
    for (int i = 0; i < goals->teleporter_count; i++)
        if (tiles[goals->teleporters[i]].effect == tiles[tile].effect)
            return;
    goals->teleporters[goals->teleporter_count++] = tile;
}

/* Returns whether it found a goal. */
static bool search_from(struct goal_search *goals, struct path_search *search, int start)
{
    const struct world *world = goals->world;
    goals->start = start;
    goals->best_rank = goals->errand.kind == ERRAND_FORAGE ? FORAGE_COST : RANK_NEVER;
    goals->best = goal_at(NO_TILE);
    bool reaching = goals->errand.kind == ERRAND_REACH;
    path_begin(search, start, reaching ? goals->errand.tile : NO_TILE, goals->penalty, goals);
    search->rule = world->level->has_terrain ? can_step : NULL;
    for (int tile; (tile = path_next(search)) != NO_TILE;) {
        goals->cost = path_cost(search, tile);
        if (goals->cost - URGENT_COST * is_hurt(world, goals->player, NEAR_DEATH_PERCENT) >=
            goals->best_rank)
            break;
        if (level_effect(world->level, tile)->teleports)
            note_teleporter(goals, tile);
        if (!reaching)
            weigh_place(goals, search, tile);
        else if (tile == goals->errand.tile)
            offer(goals, -RANK_NEVER, goal_at(tile));
    }
    return goals->best.tile != NO_TILE;
}

/* The first teleporter of the way with the fewest jumps to a goal, or NO_TILE. */
static int choose_teleporter(struct goal_search goals, struct path_search *search)
{
    const struct level *level = goals.world->level;
    int firsts[TERRAIN_EFFECT_LIMIT];
    for (int i = 0; i < goals.teleporter_count; i++)
        firsts[i] = goals.teleporters[i];
    for (int i = 0; i < goals.teleporter_count; i++) {
        const struct floor_effect *effect = level_effect(level, goals.teleporters[i]);
        int known = goals.teleporter_count;
        if (search_from(&goals, search, effect->to_y * level->width + effect->to_x))
            return firsts[i];
        for (; known < goals.teleporter_count; known++)
            firsts[known] = firsts[i];
    }
    return NO_TILE;
}

static struct goal choose(struct goal_search *goals, struct path_search *search, int start)
{
    goals->teleporter_count = 0;
    if (search_from(goals, search, start) || goals->teleporter_count == 0 ||
        goals->errand.kind == ERRAND_FORAGE)
        return goals->best;
    int teleporter = choose_teleporter(*goals, search);
    path_begin(search, start, NO_TILE, goals->penalty, goals);
    search->rule = can_step;
    /* One who has just arrived on it must step off before it works again. */
    for (int tile; teleporter != NO_TILE && (tile = path_next(search)) != NO_TILE;)
        if (teleporter == start ? tile != start : tile == teleporter)
            return goal_at(tile);
    return goals->best;
}

struct goal goal_choose(const struct world *world, const struct player *player,
                        struct path_search *search, int start, struct errand errand)
{
    if (errand.kind == ERRAND_REACH && errand.tile == NO_TILE)
        return goal_at(NO_TILE);
    struct goal_search goals = {
        .world = world, .player = player, .errand = errand, .penalty = open_penalty};
    struct goal goal = choose(&goals, search, start);
    if (goal.tile != NO_TILE)
        return goal;
    goals.penalty = secret_penalty;
    goals.sniping = true;
    return choose(&goals, search, start);
}
