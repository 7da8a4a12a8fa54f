#include "game/obstacle.h"

#include "base/util.h"
#include "game/door.h"
#include "game/exit.h"
#include "game/passage.h"

enum { SLACK = FIXED_ONE / 64 }; /* overlap that rounding may leave */

/* Without it, each step round a prop would be undone by the next, back toward the wall. */
enum { PROP_BERTH = FIXED_ONE / 16 };

bool tile_is_inviting(const struct world *world, const struct tile *tile,
                      const struct player *player)
{
    return tile_is_way_out(world, tile) || tile_is_switch_to_throw(world, tile) ||
           (tile->kind == TILE_DOOR && door_yields(world, tile, player));
}

static void add_body(const struct world *world, struct surroundings *near, int index, bool walker)
{
    if (index == NO_ACTOR)
        return;
    const struct actor *actor = &world->actors[index];
    fixed radius = world->tuning->player.radius + actor_radius(world, actor);
    near->obstacles[near->count++] = (struct obstacle){actor->position, 0, radius, walker, false};
}

/* Friends walk through each other, so that none can block a doorway, a lift or a corridor. */
static void add_opponents(const struct world *world, const struct player *player,
                          struct point position, struct surroundings *near)
{
    fixed radius = 2 * world->tuning->player.radius;
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *other = &world->players[seat];
        if (other != player && player_is_present(other) &&
            point_within(position, other->position, 2 * FIXED_ONE))
            near->obstacles[near->count++] =
                (struct obstacle){other->position, 0, radius, true, false};
    }
}

/* What counts is the floor below, not the feet, so that a fall carries nobody over a gap. */
static bool has_room_for(const struct world *world, const struct player *player, int from, int to)
{
    if (!passage_fits(world, from, to))
        return false;
    return player->climb == 0 || ground_ceiling(world, to) - player->height >= BODY_HEIGHT;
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

static bool is_squeezed(const struct surroundings *near, struct point position)
{
    for (int i = 0; i < near->count; i++)
        if (!near->obstacles[i].walker && overlap(&near->obstacles[i], position) > SLACK)
            return true;
    return false;
}

/* A drop or a rising floor can leave no room between a ledge and a prop. The prop then yields. */
static void unwedge(const struct world *world, struct point position, struct surroundings *near)
{
    int here = world_tile_at(world, position);
    if (actor_obstacle(world, here) == NO_ACTOR || !is_squeezed(near, position))
        return;
    int kept = 0;
    for (int i = 0; i < near->count; i++)
        if (near->obstacles[i].walker || world_tile_at(world, near->obstacles[i].middle) != here)
            near->obstacles[kept++] = near->obstacles[i];
    near->count = kept;
}

/* Walls come last, and those straight ahead before corners, so that seams do not catch. */
void obstacles_gather(const struct world *world, const struct player *player, struct point position,
                      struct surroundings *near)
{
    static const int offsets[9][2] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                      {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int here = world_tile_at(world, position);
    near->count = 0;
    if (world->mode == MODE_DEATHMATCH)
        add_opponents(world, player, position, near);
    for (int i = 0; i < COUNT(offsets); i++) {
        int tile = here + offsets[i][1] * world->level->width + offsets[i][0];
        add_body(world, near, world->occupants[tile].walker, true);
        add_body(world, near, actor_obstacle(world, tile), false);
    }
    for (int i = 1; i < COUNT(offsets); i++) {
        int tile = here + offsets[i][1] * world->level->width + offsets[i][0];
        const struct tile *plan = &world->level->tiles[tile];
        bool fits = tile_is_solid(plan) || has_room_for(world, player, here, tile);
        if (fits && tile_is_open(world, tile, DOOR_PASSABLE))
            continue;
        near->obstacles[near->count++] = (struct obstacle){
            .middle = point_of_tile(fixed_floor(position.x) + offsets[i][0],
                                    fixed_floor(position.y) + offsets[i][1]),
            .half_side = FIXED_HALF,
            .radius = world->tuning->player.radius,
            .inviting = fits && tile_is_inviting(world, plan, player),
        };
    }
    if (world->level->has_terrain)
        unwedge(world, position, near);
}

/* A step across a corner must be one that could be taken round it. */
static bool can_cross(const struct world *world, struct point from, struct point to)
{
    int start = world_tile_at(world, from), end = world_tile_at(world, to);
    int corners[] = {world_tile_at(world, (struct point){to.x, from.y}),
                     world_tile_at(world, (struct point){from.x, to.y})};
    for (int i = 0; i < COUNT(corners); i++)
        if (passage_fits(world, start, corners[i]) && passage_fits(world, corners[i], end))
            return true;
    return false;
}

struct point obstacles_slide(const struct world *world, const struct surroundings *near,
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
                tile_is_open(world, world_tile_at(world, to), DOOR_PASSABLE) &&
                can_cross(world, from, to);
    return open ? to : from;
}

bool obstacles_leave_room(const struct surroundings *near, struct point position)
{
    for (int i = 0; i < near->count; i++)
        if (!near->obstacles[i].inviting && overlap(&near->obstacles[i], position) > 0)
            return false;
    return true;
}

static bool has_room_beside(const struct surroundings *near, const struct obstacle *prop,
                            struct point side)
{
    return obstacles_leave_room(near,
                                point_add(prop->middle, point_scale(side, prop->radius + SLACK)));
}

struct point obstacles_round_prop(const struct surroundings *near, struct point from,
                                  struct point step, struct point axis)
{
    struct point right = point_right(axis, 1), left = point_right(axis, -1);
    for (const struct obstacle *prop = near->obstacles; prop < near->obstacles + near->count;
         prop++) {
        if (prop->walker || prop->half_side > 0 ||
            !point_within(point_add(from, step), prop->middle, prop->radius + PROP_BERTH) ||
            point_along(point_subtract(prop->middle, from), step) <= 0 ||
            point_along(point_subtract(prop->middle, from), axis) <= 0)
            continue;
        int side = has_room_beside(near, prop, right) - has_room_beside(near, prop, left);
        struct point at =
            point_toward(from, prop->middle, point_distance((struct point){0, 0}, step));
        if (side != 0)
            return point_right(at, side);
    }
    return step;
}

bool obstacles_meet_walker(const struct surroundings *near, struct point position)
{
    for (int i = 0; i < near->count; i++)
        if (near->obstacles[i].walker && overlap(&near->obstacles[i], position) > 0)
            return true;
    return false;
}
