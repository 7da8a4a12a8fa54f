#include "game/movement.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"

enum {
    SLACK = FIXED_ONE / 64,      /* overlap that rounding may leave */
    EASING_STEP = FIXED_ONE / 8, /* between the places tried for a way past */
    PROBE = FIXED_ONE / 3,       /* how far ahead a way past must be clear */
    TOUCH = FIXED_ONE / 16,
    DOOR_AHEAD = FIXED_ONE, /* a door starts to slide before it stops the player */
    MOST_OBSTACLES = 3 * 9,
};

static const struct point compass[] = {
    {FIXED_ONE, 0}, {0, FIXED_ONE}, {-FIXED_ONE, 0}, {0, -FIXED_ONE}};

/* A body is a circle; a wall is the square of a tile. */
struct obstacle {
    struct point middle;
    fixed half_side, radius;
    bool walker, inviting;
};

struct surroundings {
    int count;
    struct obstacle obstacles[MOST_OBSTACLES];
};

static bool is_inviting(const struct world *world, const struct tile *tile)
{
    return tile->kind == TILE_EXIT ||
           (tile->kind == TILE_SWITCH && !channel_has_fired(world, tile->channel)) ||
           (tile->kind == TILE_DOOR && door_yields(world, tile, world->players[0].keys));
}

static void add_body(const struct world *world, struct surroundings *near, int index, bool walker)
{
    if (index == NO_ACTOR)
        return;
    const struct actor *actor = &world->actors[index];
    fixed radius = world->tuning->player.radius + actor_radius(world, actor);
    near->obstacles[near->count++] = (struct obstacle){actor->position, 0, radius, walker, false};
}

/* Walls come last, and those straight ahead before corners, so that seams do not catch. */
static void gather(const struct world *world, struct point position, struct surroundings *near)
{
    static const int offsets[9][2] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                      {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int here = world_tile_at(world, position);
    near->count = 0;
    for (int i = 0; i < COUNT(offsets); i++) {
        int tile = here + offsets[i][1] * world->level->width + offsets[i][0];
        add_body(world, near, world->squares[tile].walker, true);
        add_body(world, near, actor_obstacle(world, tile), false);
    }
    for (int i = 1; i < COUNT(offsets); i++) {
        int tile = here + offsets[i][1] * world->level->width + offsets[i][0];
        if (tile_is_open(world, tile, DOOR_PASSABLE))
            continue;
        near->obstacles[near->count++] = (struct obstacle){
            .middle = point_of_tile(fixed_floor(position.x) + offsets[i][0],
                                    fixed_floor(position.y) + offsets[i][1]),
            .half_side = FIXED_HALF,
            .radius = world->tuning->player.radius,
            .inviting = is_inviting(world, &world->level->tiles[tile]),
        };
    }
}

static struct point nearest_point(const struct obstacle *obstacle, struct point position)
{
    struct point middle = obstacle->middle;
    fixed half = obstacle->half_side;
    return (struct point){int_clamp(position.x, middle.x - half, middle.x + half),
                          int_clamp(position.y, middle.y - half, middle.y + half)};
}

static fixed overlap(const struct obstacle *obstacle, struct point position)
{
    struct point nearest = nearest_point(obstacle, position);
    if (!point_within(position, nearest, obstacle->radius))
        return 0;
    return obstacle->radius - point_distance(position, nearest);
}

/* Where a step ends once all that it runs into has pushed back. */
static struct point slide(const struct world *world, const struct surroundings *near,
                          struct point from, struct point step)
{
    struct point to = point_add(from, step);
    for (int i = 0; i < near->count; i++) {
        const struct obstacle *obstacle = &near->obstacles[i];
        fixed depth = overlap(obstacle, to);
        if (depth > 0)
            to = point_add(to, point_toward(nearest_point(obstacle, to), to,
                                            int_min(depth, world->tuning->player.speed)));
    }
    for (int i = 0; i < near->count; i++) {
        fixed depth = overlap(&near->obstacles[i], to);
        if (depth > SLACK && depth >= overlap(&near->obstacles[i], from))
            return from;
    }
    bool open = point_within(from, to, FIXED_HALF) &&
                tile_is_open(world, world_tile_at(world, to), DOOR_PASSABLE);
    return open ? to : from;
}

static bool is_way_past(const struct surroundings *near, struct point position)
{
    for (int i = 0; i < near->count; i++)
        if (!near->obstacles[i].inviting && overlap(&near->obstacles[i], position) > 0)
            return false;
    return true;
}

static bool meets_walker(const struct surroundings *near, struct point position)
{
    for (int i = 0; i < near->count; i++)
        if (near->obstacles[i].walker && overlap(&near->obstacles[i], position) > 0)
            return true;
    return false;
}

/* The compass heading nearest to a step. */
static struct point main_axis(struct point step)
{
    if (abs(step.x) >= abs(step.y))
        return (struct point){step.x < 0 ? -FIXED_ONE : FIXED_ONE, 0};
    return (struct point){0, step.y < 0 ? -FIXED_ONE : FIXED_ONE};
}

/* A sideways step toward the nearest way past what blocks `step`, or `step` if there is none. */
static struct point ease(const struct world *world, const struct surroundings *near,
                         struct point from, struct point step)
{
    struct point axis = main_axis(step), right = {-axis.y, axis.x};
    struct point ahead = point_add(from, point_scale(axis, PROBE));
    fixed pace = point_along(step, axis), drift = point_across(step, axis);
    if (is_way_past(near, ahead))
        return step;
    for (fixed offset = EASING_STEP; offset <= world->tuning->player.easing; offset += EASING_STEP)
        for (int side = drift < 0 ? -1 : 1, tries = 0; tries < 2; side = -side, tries++) {
            bool against_the_player = side * drift < -pace / 2;
            if (!against_the_player &&
                is_way_past(near, point_add(ahead, point_scale(right, side * offset))))
                return point_add(point_scale(right, side * pace), point_scale(step, FIXED_HALF));
        }
    return step;
}

/* A step goes toward each compass heading that lies within 55 degrees of it: one, or two. */
static bool goes_toward(struct point step, struct point axis)
{
    fixed along = point_along(step, axis);
    return along > 0 && 10 * along >= 7 * abs(point_across(step, axis));
}

static int tile_ahead(const struct world *world, struct point from, struct point axis, fixed reach)
{
    return world_tile_at(world, point_add(from, point_scale(axis, reach)));
}

/* Doors open from a little way off; switches and the exit need a push from the front. */
static void lean(struct world *world, struct point step, bool forward)
{
    struct point position = world->players[0].position;
    fixed touch = world->tuning->player.radius + TOUCH;
    for (const struct point *axis = compass; axis < compass + COUNT(compass); axis++) {
        if (!goes_toward(step, *axis))
            continue;
        int far = tile_ahead(world, position, *axis, DOOR_AHEAD);
        if (world->level->tiles[far].kind == TILE_DOOR)
            tile_use(world, far, true);
        else if (forward)
            tile_use(world, tile_ahead(world, position, *axis, touch), true);
    }
}

/* A slanted step against a door would slide on past it. This turns it to the door's middle. */
static struct point funnel(const struct world *world, struct point from, struct point step)
{
    for (const struct point *axis = compass; axis < compass + COUNT(compass); axis++) {
        int index = tile_ahead(world, from, *axis, world->tuning->player.radius + TOUCH);
        const struct tile *tile = &world->level->tiles[index];
        if (tile->kind != TILE_DOOR || index == world_tile_at(world, from) ||
            !goes_toward(step, *axis) || !is_inviting(world, tile))
            continue;
        fixed drift = abs(point_across(step, *axis));
        fixed offset = point_across(point_subtract(world_tile_middle(world, index), from), *axis);
        return point_add(
            point_scale(*axis, point_along(step, *axis)),
            point_scale((struct point){-axis->y, axis->x}, int_clamp(offset, -drift, drift)));
    }
    return step;
}

struct point movement_wish(const struct world *world, angle facing, struct command command)
{
    fixed speed = world->tuning->player.speed;
    struct point wish = {speed * command.forward / COMMAND_FULL,
                         speed * command.strafe / COMMAND_FULL};
    if (!point_within((struct point){0, 0}, wish, speed + 1))
        wish = point_toward((struct point){0, 0}, wish, speed);
    struct point heading = angle_heading(facing);
    return point_add(point_scale(heading, wish.x),
                     point_scale((struct point){-heading.y, heading.x}, wish.y));
}

struct point movement_step(const struct world *world, struct point from, struct point step)
{
    struct surroundings near;
    gather(world, from, &near);
    step = funnel(world, from, step);
    struct point to = slide(world, &near, from, step), axis = main_axis(step);
    bool held_up = point_along(point_subtract(to, from), axis) < point_along(step, axis) / 2;
    if (held_up && !meets_walker(&near, point_add(from, step)))
        return slide(world, &near, from, ease(world, &near, from, step));
    return to;
}

void movement_tick(struct world *world, struct command command)
{
    struct player *player = &world->players[0];
    player->moving = false;
    if (command.forward == 0 && command.strafe == 0)
        return;
    struct point from = player->position, step = movement_wish(world, player->facing, command);
    struct point to = movement_step(world, from, step);
    fixed walked = point_distance(from, to);
    player->position = to;
    player->moving = walked > world->tuning->player.speed / 16;
    player->stride += walked;
    if (player->stride >= world->tuning->player.stride) {
        player->stride = 0;
        world_emit(world, EVENT_FOOTSTEP, 0, 0, to);
    }
    lean(world, step, command.forward > 0);
}
