#include "game/walk.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/passage.h"
#include "game/planner.h"

enum { STEP_ANGLE = ANGLE_QUARTER / 2 };

static void release(struct world *world, const struct actor *actor, int tile)
{
    if (world->occupants[tile].walker == actor_index(world, actor))
        world->occupants[tile].walker = NO_ACTOR;
}

void walk_release(struct world *world, const struct actor *actor)
{
    release(world, actor, actor->mind.from);
    release(world, actor, actor->mind.to);
}

void walk_displace(struct world *world, struct actor *actor, struct point place)
{
    struct mind *mind = &actor->mind;
    walk_release(world, actor);
    actor->position = place;
    mind->from = mind->to = world_tile_at(world, place);
    mind->step = world_tile_middle(world, mind->to);
    mind->stepping = true;
    mind->route_steps = 0;
    assert(world->occupants[mind->to].walker == NO_ACTOR);
    world->occupants[mind->to].walker = (int16_t)actor_index(world, actor);
}

static void begin_step(struct world *world, struct actor *actor, int direction)
{
    struct mind *mind = &actor->mind;
    assert(actor_is_alive(actor) && !mind->stepping);
    mind->to = mind->from + world->search.offsets[direction];
    mind->step = world_tile_middle(world, mind->to);
    mind->stepping = true;
    mind->blocked_ticks = 0;
    actor->facing = (angle)(direction * STEP_ANGLE);
    world->occupants[mind->to].walker = (int16_t)actor_index(world, actor);
}

/* Steps are straight or diagonal, so each axis can be closed on its own. */
static struct point advance(struct point from, struct point to, fixed speed)
{
    enum { ROOT_HALF = 46341 };
    fixed pace = from.x != to.x && from.y != to.y ? fixed_multiply(speed, ROOT_HALF) : speed;
    pace = int_max(pace, 1);
    return (struct point){from.x + int_clamp(to.x - from.x, -pace, pace),
                          from.y + int_clamp(to.y - from.y, -pace, pace)};
}

static bool bumps_player(const struct world *world, const struct actor *actor, struct point next)
{
    fixed touching = actor_radius(world, actor) + world->tuning->player.radius;
    for (int seat = 0; seat < world->player_count; seat++) {
        struct point player = world->players[seat].position;
        if (point_within(next, player, touching) && player_is_present(&world->players[seat]) &&
            point_distance(next, player) < point_distance(actor->position, player))
            return true;
    }
    return false;
}

bool walk_continue(struct world *world, struct actor *actor, fixed speed)
{
    struct mind *mind = &actor->mind;
    if (!mind->stepping)
        return false;
    struct point next = advance(actor->position, mind->step, speed);
    if (bumps_player(world, actor, next)) {
        mind->blocked_ticks = count_up(mind->blocked_ticks);
        actor_pose(actor, POSE_STAND);
        return true;
    }
    actor->position = next;
    actor_pose(actor, POSE_WALK);
    if (mind->from != mind->to && world_tile_at(world, next) == mind->to) {
        release(world, actor, mind->from);
        mind->from = mind->to;
    }
    mind->stepping = next.x != mind->step.x || next.y != mind->step.y;
    return true;
}

static bool is_free_floor(const struct world *world, int tile)
{
    return world->level->tiles[tile].kind == TILE_FLOOR && planner_penalty(world, tile) == 0 &&
           world->occupants[tile].walker == NO_ACTOR;
}

/* A diagonal step brushes the two tiles beside it. */
static bool has_room(const struct world *world, int from, int direction)
{
    const int *offsets = world->search.offsets;
    return direction % 2 == 0 ||
           (is_free_floor(world, from + offsets[direction - 1]) &&
            is_free_floor(world, from + offsets[(direction + 1) % PATH_DIRECTIONS]));
}

bool walk_aside(struct world *world, struct actor *actor, int direction)
{
    int from = actor->mind.from;
    if (!is_free_floor(world, from + world->search.offsets[direction]) ||
        !has_room(world, from, direction) ||
        !planner_can_step(world, actor, direction, STEP_HEIGHT))
        return false;
    actor->mind.route_steps = 0;
    begin_step(world, actor, direction);
    return true;
}

static int next_direction(const struct actor *actor)
{
    return (int)(actor->mind.route % PATH_DIRECTIONS);
}

/* One who idles, brawls or wants to come the other way changes places. One who queues does not. */
static bool squeeze_past(struct world *world, struct actor *actor, struct actor *other)
{
    int back = (next_direction(actor) + PATH_DIRECTIONS / 2) % PATH_DIRECTIONS;
    const struct mind *mind = &other->mind;
    bool idle = mind->state == STATE_IDLE || mind->state == STATE_RESTING;
    bool brawling = actor_is_hostile(other) && !entity_is_player(mind->foe) &&
                    actor->mind.foe != actor_index(world, other);
    bool oncoming = mind->route_steps > 0 && next_direction(other) == back;
    if (mind->stepping || mind->state == STATE_ATTACK || !(idle || brawling || oncoming) ||
        !planner_can_step(world, other, back, STEP_HEIGHT))
        return false;
    begin_step(world, other, back);
    other->mind.route_steps = 0;
    return true;
}

/* One who would only be stopped in a doorway by a fight beyond it waits outside. */
static bool would_plug(const struct world *world, const struct actor *actor, int direction)
{
    int step = world->search.offsets[direction], next = actor->mind.from + step;
    if (!tile_slides(&world->level->tiles[next]))
        return false;
    int beyond = world->occupants[next + step].walker;
    return beyond != NO_ACTOR && beyond != actor->mind.foe && world->actors[beyond].mind.sees;
}

/* Takes the route's next step if it can. Now and then a long wait drops the route instead. */
static void follow_route(struct world *world, struct actor *actor)
{
    struct mind *mind = &actor->mind;
    int direction = next_direction(actor);
    int next = mind->from + world->search.offsets[direction];
    int walker = world->occupants[next].walker;
    if (planner_penalty(world, next) == PATH_BLOCKED ||
        !planner_can_step(world, actor, direction, ENEMY_DROP)) {
        mind->route_steps = 0;
        return;
    }
    door_open(world, next);
    bool impatient = ++mind->blocked_ticks >= world->tuning->enemies.patience_ticks;
    if (tile_is_open(world, next, DOOR_PASSABLE) && has_room(world, mind->from, direction) &&
        !would_plug(world, actor, direction) &&
        (walker == NO_ACTOR || (impatient && squeeze_past(world, actor, &world->actors[walker])))) {
        mind->route >>= ROUTE_BITS;
        mind->route_steps--;
        begin_step(world, actor, direction);
        return;
    }
    actor_pose(actor, POSE_STAND);
    if (impatient)
        mind->blocked_ticks = mind->route_steps = 0;
}

/* A route is worth finishing if its goal has moved little for how far off it is. */
static bool route_serves(const struct world *world, const struct actor *actor, int goal)
{
    if (actor->mind.route_steps == 0 || actor->mind.route_goal == goal)
        return actor->mind.route_steps > 0;
    struct point now = world_tile_middle(world, goal);
    return point_within(now, world_tile_middle(world, actor->mind.route_goal),
                        point_distance(now, actor->position) / 3);
}

/* The player fits in the corner of a prop's tile, where no enemy can stand. */
static int tile_to_stand_on(const struct world *world, struct point place)
{
    int tile = world_tile_at(world, place);
    if (actor_obstacle(world, tile) == NO_ACTOR)
        return tile;
    int across = tile + (place.x % FIXED_ONE < FIXED_HALF ? -1 : 1);
    int down = tile + (place.y % FIXED_ONE < FIXED_HALF ? -1 : 1) * world->level->width;
    return planner_penalty(world, across) == PATH_BLOCKED ? down : across;
}

enum walk_result walk_toward(struct world *world, struct actor *actor, struct point place)
{
    int goal = tile_to_stand_on(world, place);
    if (actor->mind.from == goal)
        return WALK_ARRIVED;
    if (!route_serves(world, actor, goal) && !planner_find_route(world, actor, goal))
        return WALK_NO_WAY;
    follow_route(world, actor);
    return WALK_GOING;
}

void walk_patrol(struct world *world, struct actor *actor, fixed speed)
{
    const struct enemy_tuning *tuning = &world->tuning->enemies;
    struct mind *mind = &actor->mind;
    if (walk_continue(world, actor, percent_of(speed, tuning->patrol_percent)))
        return;
    actor_pose(actor, POSE_STAND);
    if (mind->ambush || mind->sentry || (mind->pause_ticks = count_down(mind->pause_ticks)) > 0)
        return;
    int direction = 2 * random_between(&world->wandering, 0, 3);
    struct point next = world_tile_middle(world, mind->from + world->search.offsets[direction]);
    /* Nobody loiters in a doorway, wherever the patrol is. */
    bool in_doorway = tile_slides(&world->level->tiles[mind->from]);
    if ((in_doorway || point_within(next, mind->goal, tuning->patrol_range)) &&
        walk_aside(world, actor, direction))
        mind->pause_ticks = random_between(&world->wandering, 0, tuning->patrol_pause_ticks);
}
