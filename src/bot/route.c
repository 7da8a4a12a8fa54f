#include "bot/route.h"

#include "base/util.h"
#include "bot/clearance.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/passage.h"

enum {
    PLAN_TICKS = 3 * TICKS_PER_SECOND,
    QUICK_PLAN_TICKS = TICKS_PER_SECOND / 3,
    STEER_TICKS = 8,
    HEALTH_NEWS = 15,
    LOOK_AHEAD = 7, /* tiles */
    STRAYED = 2 * FIXED_ONE,
    WAITING_ROOM = FIXED_ONE * 2 / 5,
    USE_WITHIN = FIXED_ONE * 5 / 4,
};

void route_start(struct bot_route *route, const struct world *world, enum errand_kind kind)
{
    route->errand = (struct errand){.kind = kind, .tile = NO_TILE};
    route->length = 0;
    route->planned_at = route->steered_at = world->ticks - PLAN_TICKS;
    path_prepare(&route->search, world->level);
}

void route_send(struct bot_route *route, struct errand errand)
{
    if (errand.kind != route->errand.kind || errand.tile != route->errand.tile)
        route->length = 0;
    route->errand = errand;
}

static void plan(struct bot_route *route, const struct world *world, const struct player *player,
                 struct point position)
{
    struct path_search *search = &route->search;
    int start = world_tile_at(world, position);
    route->goal = goal_choose(world, player, search, start, route->errand);
    route->planned_at = world->ticks;
    route->health = player->carry.health;
    route->had_pickup = route->errand.kind != ERRAND_REACH && route->goal.tile != NO_TILE &&
                        world->occupants[route->goal.tile].pickup != NO_ACTOR;
    int end = route->goal.tile == NO_TILE ? start : route->goal.tile, steps = 0;
    for (int tile = end; tile != start; tile = path_previous(search, tile))
        steps++;
    route->length = int_min(steps + 1, ROUTE_LIMIT);
    route->reached = 0;
    route->tiles[0] = start;
    for (int tile = end; tile != start; tile = path_previous(search, tile), steps--)
        if (steps < ROUTE_LIMIT)
            route->tiles[steps] = tile;
}

static struct point middle(const struct bot_route *route, const struct world *world, int step)
{
    return world_tile_middle(world, route->tiles[step]);
}

static bool is_stale(const struct bot_route *route, const struct world *world,
                     const struct player *player, struct point position)
{
    const struct goal *goal = &route->goal;
    int age = world->ticks - route->planned_at;
    if (route->length == 0 || age >= PLAN_TICKS)
        return true;
    bool taken = goal->tile != NO_TILE && route->had_pickup &&
                 world->occupants[goal->tile].pickup == NO_ACTOR;
    bool arrived = route->reached == route->length - 1;
    return taken || (age >= QUICK_PLAN_TICKS &&
                     (arrived || player->carry.health < route->health - HEALTH_NEWS ||
                      !point_within(position, middle(route, world, route->reached), STRAYED)));
}

static void note_progress(struct bot_route *route, const struct world *world,
                          const struct player *player, struct point position)
{
    int last = int_min(route->reached + LOOK_AHEAD, route->length - 1);
    for (int step = route->reached + 1; step <= last; step++) {
        struct point place = middle(route, world, step);
        if (point_within(position, place,
                         point_distance(position, middle(route, world, route->reached))) &&
            clearance_of_line(world, player, position, place))
            route->reached = step;
    }
}

static void steer(struct bot_route *route, const struct world *world, const struct player *player,
                  struct point position)
{
    route->steered_at = world->ticks;
    if (route->length > 0)
        note_progress(route, world, player, position);
    if (is_stale(route, world, player, position))
        plan(route, world, player, position);
    int step = int_min(route->reached + LOOK_AHEAD, route->length - 1);
    while (step > route->reached + 1 &&
           !clearance_of_body(world, player, position, middle(route, world, step)))
        step--;
    int here = route->tiles[route->reached],
        next = route->tiles[int_min(route->reached + 1, route->length - 1)];
    route->waiting = (world->level->tiles[here].mover || world->level->tiles[next].mover) &&
                     !passage_fits(world, here, next);
    route->waypoint = middle(route, world, route->waiting ? route->reached : step);
    route->blocked_tile = NO_TILE;
    for (int i = int_min(route->reached + LOOK_AHEAD, route->length - 1); i > route->reached; i--)
        if (!tile_is_walkable(world, route->tiles[i], player->keys))
            route->blocked_tile = route->tiles[i];
}

/* The switch, exit or secret wall that is next to be worked, or NO_TILE. */
static int wall_to_use(const struct bot_route *route, const struct world *world)
{
    if (route->blocked_tile != NO_TILE)
        return world->level->tiles[route->blocked_tile].kind == TILE_SECRET ? route->blocked_tile
                                                                            : NO_TILE;
    return route->tiles[route->reached] == route->goal.tile ? route->goal.wall : NO_TILE;
}

void route_watch(struct bot_route *route, const struct world *world, const struct player *player)
{
    for (const struct event *event = world->events; event < world->events + world->event_count;
         event++)
        if (event->type == EVENT_TELEPORTED && event->source == player_entity(world, player))
            route->length = 0;
}

struct intent route_follow(struct bot_route *route, const struct world *world,
                           const struct player *player, struct stance stance)
{
    if (route->length == 0 || world->ticks - route->steered_at >= STEER_TICKS)
        steer(route, world, player, stance.position);
    struct intent intent = {.look = stance.facing, .target = NO_ACTOR};
    if (route->goal.tile == NO_TILE)
        return intent;
    struct point toward = route->waypoint;
    int wall = wall_to_use(route, world);
    if (wall != NO_TILE &&
        (wall == route->goal.wall ||
         point_within(stance.position, world_tile_middle(world, wall), USE_WITHIN))) {
        toward = world_tile_middle(world, wall);
        intent.use = wall == route->blocked_tile;
    }
    intent.look = point_bearing(stance.position, toward);
    intent.way = angle_heading(intent.look);
    if (route->waiting && point_within(stance.position, toward, WAITING_ROOM))
        intent = (struct intent){
            .look = point_bearing(toward, middle(route, world, route->reached + 1))};
    intent.target = route->blocked_tile != NO_TILE ? actor_obstacle(world, route->blocked_tile)
                                                   : route->goal.quarry;
    return intent;
}
