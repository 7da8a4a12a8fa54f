#include "render/ray.h"

#include <assert.h>
#include <math.h>

#define DOOR_THICKNESS 0.125f
#define NEAREST 0.01f
#define LEAST_SLOPE 1e-6f

static struct ray_axis axis_start(float origin, float slope)
{
    if (fabsf(slope) < LEAST_SLOPE)
        slope = LEAST_SLOPE;
    struct ray_axis axis = {origin, slope, (int)origin, slope < 0 ? -1 : 1, 0, fabsf(1 / slope)};
    axis.next = ((float)(axis.tile + (slope > 0)) - origin) / slope;
    return axis;
}

static float axis_advance(struct ray_axis *axis)
{
    float depth = axis->next;
    axis->tile += axis->step;
    axis->next += axis->stride;
    return depth;
}

/* How far into its current tile the ray is at `depth`. */
static float axis_within(const struct ray_axis *axis, float depth)
{
    return axis->origin + axis->slope * depth - (float)axis->tile;
}

/* The depths between which the ray is from `low` to `high` of its current tile. */
struct depth_range {
    float enter, leave;
};

static struct depth_range axis_range(const struct ray_axis *axis, float low, float high)
{
    float a = ((float)axis->tile + low - axis->origin) / axis->slope;
    float b = ((float)axis->tile + high - axis->origin) / axis->slope;
    return a < b ? (struct depth_range){a, b} : (struct depth_range){b, a};
}

static struct ray_hit face_hit(const struct ray *ray, enum ray_stop stop, float depth,
                               bool north_south, float slid)
{
    const struct ray_axis *x = &ray->x, *y = &ray->y;
    float along = axis_within(north_south ? x : y, depth) - slid;
    bool mirrored = north_south ? y->step > 0 : x->step < 0;
    return (struct ray_hit){.stop = stop,
                            .tile = ray->tile,
                            .from = ray->tile,
                            .depth = depth > NEAREST ? depth : NEAREST,
                            .across = mirrored ? 1 - along : along,
                            .centre = {(float)x->tile + 0.5f, (float)y->tile + 0.5f},
                            .north_south = north_south};
}

/* A door is a box that slides out of its tile; a secret one is as thick as the wall. */
static bool door_hit(const struct ray *ray, struct ray_hit *out)
{
    const struct tile *tile = ray->tile;
    const struct ray_axis *x = &ray->x, *y = &ray->y;
    float opening = fixed_to_float(ray->world->doors[tile->door].opening);
    bool east_west = ray->world->level->doors[tile->door].crossed_east_west;
    float half = tile->kind == TILE_SECRET ? 0.5f : DOOR_THICKNESS / 2;
    struct depth_range through = axis_range(east_west ? x : y, 0.5f - half, 0.5f + half);
    struct depth_range beside = axis_range(east_west ? y : x, opening, 1);
    bool on_edge = beside.enter > through.enter;
    float enter = on_edge ? beside.enter : through.enter;
    if (opening >= 1 || enter < 0 || enter > through.leave || enter > beside.leave)
        return false;
    *out = face_hit(ray, RAY_WALL, enter, east_west == on_edge, on_edge ? 0 : opening);
    out->jamb = on_edge && tile->kind == TILE_DOOR;
    return true;
}

/* Bars stand across the middle of their tile. */
static bool bars_hit(const struct ray *ray, struct ray_hit *out)
{
    bool east_west = ray->tile->crossed_east_west;
    float depth = axis_range(east_west ? &ray->x : &ray->y, 0.5f, 0.5f).enter;
    struct depth_range beside = axis_range(east_west ? &ray->y : &ray->x, 0, 1);
    if (depth <= 0 || depth < beside.enter || depth >= beside.leave)
        return false;
    *out = face_hit(ray, RAY_BARS, depth, !east_west, 0);
    return true;
}

static bool inner_hit(struct ray *ray, struct ray_hit *out)
{
    if (ray->tile->kind == TILE_FLOOR || ray->searched)
        return false;
    ray->searched = true;
    return tile_slides(ray->tile) ? door_hit(ray, out)
                                  : ray->tile->kind == TILE_BARS && bars_hit(ray, out);
}

/* A shut secret is wall at every height, whatever the floor and ceiling within it. */
static bool is_wall(const struct world *world, const struct tile *tile)
{
    return tile_is_solid(tile) ||
           (tile->kind == TILE_SECRET && world->doors[tile->door].opening == 0);
}

static bool are_level(const struct tile *a, const struct tile *b)
{
    return a->floor_height == b->floor_height && a->ceiling_height == b->ceiling_height &&
           a->mover == b->mover && a->ceiling == b->ceiling && a->kind == b->kind;
}

struct ray ray_start(const struct world *world, struct vector from, struct vector direction)
{
    assert(from.x >= 0 && from.x < (float)world->level->width);
    assert(from.y >= 0 && from.y < (float)world->level->height);
    return (struct ray){world, axis_start(from.x, direction.x), axis_start(from.y, direction.y),
                        level_tile(world->level, (int)from.x, (int)from.y), false};
}

/* Crosses tiles until one differs from the last. Floor holds nothing, so it is crossed at speed. */
static struct ray_hit edge_hit(struct ray *ray)
{
    const struct tile *from;
    bool north_south;
    float depth;
    do {
        from = ray->tile;
        north_south = ray->y.next < ray->x.next;
        depth = north_south ? axis_advance(&ray->y) : axis_advance(&ray->x);
        ray->tile = level_tile(ray->world->level, ray->x.tile, ray->y.tile);
    } while (ray->tile->kind == TILE_FLOOR && are_level(from, ray->tile));
    ray->searched = false;
    bool wall = is_wall(ray->world, ray->tile);
    struct ray_hit hit = face_hit(ray, wall ? RAY_WALL : RAY_EDGE, depth, north_south, 0);
    hit.from = from;
    hit.jamb = wall && from->kind == TILE_DOOR;
    return hit;
}

struct ray_hit ray_next(struct ray *ray)
{
    struct ray_hit hit;
    return inner_hit(ray, &hit) ? hit : edge_hit(ray);
}
