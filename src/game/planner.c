#include "game/planner.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/passage.h"

enum {
    ROUTE_STEPS = 6,     /* remembered at a time; then the grid is read afresh */
    SEARCH_LIMIT = 2048, /* tiles; bounds the work of a tick on the largest maps */
    FAR_STEPS = 32,      /* a shorter way is well within that */
    DOOR_PENALTY = PATH_STRAIGHT,
    BODY_PENALTY = 4 * PATH_STRAIGHT,
    BODY_HEED = 4 * FIXED_ONE, /* a body farther off will have moved by the time it is reached */
};

struct traveller {
    const struct world *world;
    const struct actor *actor;
    fixed drop; /* the most that it will step down */
};

static struct traveller traveller_of(const struct world *world, const struct actor *actor,
                                     fixed drop)
{
    return (struct traveller){world, actor, actor->mind.stays ? 0 : drop};
}

/* A boss keeps to its own level, so that high ground stays a refuge from it. */
static bool suits(const void *context, int from, int to)
{
    const struct traveller *traveller = context;
    if (kind_is_boss(traveller->actor->kind) &&
        ground_floor(traveller->world, from) != ground_floor(traveller->world, to))
        return false;
    return passage_suits_enemy(traveller->world, from, to, traveller->drop);
}

bool planner_can_step(const struct world *world, const struct actor *actor, int direction,
                      fixed drop)
{
    struct traveller traveller = traveller_of(world, actor, drop);
    return !world->level->has_terrain ||
           path_allows(&world->search, suits, &traveller, actor->mind.from, direction);
}

int planner_penalty(const struct world *world, int index)
{
    const struct tile *tile = &world->level->tiles[index];
    if (!tile_is_walkable(world, index, 0))
        return PATH_BLOCKED;
    if (tile->kind == TILE_FLOOR)
        return 0;
    return world->doors[tile->door].open_ticks > 0 ? 1 : DOOR_PENALTY;
}

static int live_penalty(const void *context, int tile)
{
    const struct traveller *traveller = context;
    const struct world *world = traveller->world;
    int penalty = planner_penalty(world, tile), walker = world->occupants[tile].walker;
    if (penalty == PATH_BLOCKED || walker == NO_ACTOR)
        return penalty;
    bool near = point_within(world->actors[walker].position, traveller->actor->position, BODY_HEED);
    return near ? penalty + BODY_PENALTY : penalty;
}

static bool search_route(struct world *world, struct actor *actor, int goal)
{
    struct path_search *search = &world->search;
    struct traveller traveller = traveller_of(world, actor, ENEMY_DROP);
    struct mind *mind = &actor->mind;
    int end = NO_TILE;
    path_begin(search, mind->to, goal, live_penalty, &traveller);
    search->rule = world->level->has_terrain ? suits : NULL;
    for (int settled = 0; settled < SEARCH_LIMIT && end != goal; settled++)
        if ((end = path_next(search)) == NO_TILE)
            break;
    for (int tile = end; end == goal && tile != mind->to; tile = path_previous(search, tile)) {
        mind->route = mind->route << ROUTE_BITS | (uint32_t)path_arrival(search, tile);
        mind->route_steps = int_min(mind->route_steps + 1, ROUTE_STEPS);
    }
    return end == goal;
}

/* Whether the goal leads on to the flood's, which the actor cannot reach. */
static bool is_cut_off(const struct world *world, int start, int goal)
{
    return flood_steps(&world->flood, goal) != FLOOD_UNREACHED && start != goal &&
           flood_steps(&world->flood, start) == FLOOD_UNREACHED &&
           tile_is_walkable(world, start, 0);
}

/* The flood is for those who take any step that an enemy can. */
static bool flood_suits(const struct world *world, const struct actor *actor)
{
    return !world->level->has_terrain || !(actor->mind.stays || kind_is_boss(actor->kind));
}

/* From far off, the way to the flood's goal will do for any place near that. */
static bool follow_flood(const struct world *world, struct actor *actor, int goal)
{
    struct mind *mind = &actor->mind;
    int steps = flood_steps(&world->flood, mind->to);
    if (!rules_have(world->rules, RULE_LONG_WAYS_ROUND) || steps == FLOOD_UNREACHED ||
        !flood_suits(world, actor) || steps < FAR_STEPS ||
        flood_steps(&world->flood, goal) > ROUTE_STEPS)
        return false;
    mind->route = 0;
    for (int tile = mind->to; mind->route_steps < ROUTE_STEPS; mind->route_steps++) {
        int direction = flood_direction(world, tile);
        mind->route |= (uint32_t)direction << mind->route_steps * ROUTE_BITS;
        tile += world->search.offsets[direction];
    }
    return true;
}

bool planner_find_route(struct world *world, struct actor *actor, int goal)
{
    struct mind *mind = &actor->mind;
    mind->route_goal = goal;
    mind->route_steps = 0;
    if (is_cut_off(world, mind->to, goal))
        return false;
    if (follow_flood(world, actor, goal) || search_route(world, actor, goal))
        return true;
    if (flood_steps(&world->flood, goal) > ROUTE_STEPS)
        flood_fill(world, goal);
    return follow_flood(world, actor, goal);
}
