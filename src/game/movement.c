#include "game/movement.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/obstacle.h"
#include "game/player.h"
#include "game/use.h"

enum {

    EASING_STEP = FIXED_ONE / 8, /* between the places tried for a way past */
    PROBE = FIXED_ONE / 3,       /* how far ahead a way past must be clear */
    TOUCH = FIXED_ONE / 16,
    DOOR_AHEAD = FIXED_ONE, /* a door starts to slide before it stops the player */

};

static const struct point compass[] = {
    {FIXED_ONE, 0}, {0, FIXED_ONE}, {-FIXED_ONE, 0}, {0, -FIXED_ONE}};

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
    struct point axis = main_axis(step), right = point_right(axis, 1);
    struct point ahead = point_add(from, point_scale(axis, PROBE));
    fixed pace = point_along(step, axis), drift = point_across(step, axis);
    if (obstacles_leave_room(near, ahead))
        return step;
    for (fixed offset = EASING_STEP; offset <= world->tuning->player.easing; offset += EASING_STEP)
        for (int side = drift < 0 ? -1 : 1, tries = 0; tries < 2; side = -side, tries++) {
            bool against_the_player = side * drift < -pace / 2;
            if (!against_the_player &&
                obstacles_leave_room(near, point_add(ahead, point_scale(right, side * offset))))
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
static void lean(struct world *world, struct player *player, struct point step, bool forward)
{
    struct point position = player->position;
    fixed touch = world->tuning->player.radius + TOUCH;
    for (const struct point *axis = compass; axis < compass + COUNT(compass); axis++) {
        if (!goes_toward(step, *axis))
            continue;
        int far = tile_ahead(world, position, *axis, DOOR_AHEAD);
        if (world->level->tiles[far].kind == TILE_DOOR)
            tile_use(world, player, far, true);
        else if (forward)
            tile_use(world, player, tile_ahead(world, position, *axis, touch), true);
    }
}

/* A slanted step against a door would slide on past it. This turns it to the door's middle. */
static struct point funnel(const struct world *world, const struct player *player,
                           struct point from, struct point step)
{
    for (const struct point *axis = compass; axis < compass + COUNT(compass); axis++) {
        int index = tile_ahead(world, from, *axis, world->tuning->player.radius + TOUCH);
        const struct tile *tile = &world->level->tiles[index];
        if (tile->kind != TILE_DOOR || index == world_tile_at(world, from) ||
            !goes_toward(step, *axis) || !tile_is_inviting(world, tile, player))
            continue;
        fixed drift = abs(point_across(step, *axis));
        fixed offset = point_across(point_subtract(world_tile_middle(world, index), from), *axis);
        return point_add(point_scale(*axis, point_along(step, *axis)),
                         point_scale(point_right(*axis, 1), int_clamp(offset, -drift, drift)));
    }
    return step;
}

struct point movement_velocity(const struct world *world, angle facing, struct command command)
{
    fixed speed = world->tuning->player.speed;
    struct point local = {speed * command.forward / COMMAND_FULL,
                          speed * command.strafe / COMMAND_FULL};
    if (!point_within((struct point){0, 0}, local, speed + 1))
        local = point_toward((struct point){0, 0}, local, speed);
    struct point heading = angle_heading(facing);
    return point_add(point_scale(heading, local.x), point_scale(point_right(heading, 1), local.y));
}

struct point movement_destination(const struct world *world, const struct player *player,
                                  struct point from, struct point step)
{
    struct surroundings near;
    obstacles_gather(world, player, from, &near);
    step = funnel(world, player, from, step);
    if (rules_have(world->rules, RULE_ROUND_PROPS))
        step = obstacles_round_prop(&near, from, step, main_axis(step));
    struct point to = obstacles_slide(world, &near, from, step), axis = main_axis(step);
    bool held_up = point_along(point_subtract(to, from), axis) < point_along(step, axis) / 2;
    if (held_up && !obstacles_meet_walker(&near, point_add(from, step)))
        return obstacles_slide(world, &near, from, ease(world, &near, from, step));
    return to;
}

/* One who has dropped off a ledge, or sunk past one on a lift, is too close to its face. */
static void stand_clear(const struct world *world, struct player *player)
{
    struct surroundings near;
    obstacles_gather(world, player, player->position, &near);
    player->position = obstacles_slide(world, &near, player->position, (struct point){0, 0});
}

void movement_tick(struct world *world, struct player *player, struct command command)
{
    player->moving = false;
    if (command.forward == 0 && command.strafe == 0) {
        if (world->level->has_terrain)
            stand_clear(world, player);
        return;
    }
    struct point from = player->position, step = movement_velocity(world, player->facing, command);
    struct point to = movement_destination(world, player, from, step);
    fixed walked = point_distance(from, to);
    player->position = to;
    player->moving = walked > world->tuning->player.speed / 16;
    player->stride += walked;
    if (player->stride >= world->tuning->player.stride) {
        player->stride = 0;
        player_emit(world, player, EVENT_FOOTSTEP);
    }
    lean(world, player, step, command.forward > 0);
}
