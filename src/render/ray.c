#include "render/ray.h"

#include <assert.h>
#include <math.h>

#define DOOR_THICKNESS 0.125f
#define NEAREST 0.01f
#define LEAST_SLOPE 1e-6f

/* The ray along one axis of the grid. */
struct ray_axis {
    float origin, slope;
    int tile, step;
    float next, stride; /* depth at the next grid line, and between two */
};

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

static struct ray_hit face_hit(const struct ray_axis *x, const struct ray_axis *y, float depth,
                               bool north_south, float slid)
{
    float along = axis_within(north_south ? x : y, depth) - slid;
    bool mirrored = north_south ? y->step > 0 : x->step < 0;
    return (struct ray_hit){.depth = depth > NEAREST ? depth : NEAREST,
                            .across = mirrored ? 1 - along : along,
                            .centre = {(float)x->tile + 0.5f, (float)y->tile + 0.5f},
                            .north_south = north_south};
}

/* A door is a box that slides out of its tile; a secret one is as thick as the wall. */
static bool door_hit(const struct world *world, const struct tile *tile, const struct ray_axis *x,
                     const struct ray_axis *y, struct ray_hit *out)
{
    float opening = fixed_to_float(world->doors[tile->door].opening);
    bool east_west = world->level->doors[tile->door].crossed_east_west;
    float half = tile->kind == TILE_SECRET ? 0.5f : DOOR_THICKNESS / 2;
    struct depth_range through = axis_range(east_west ? x : y, 0.5f - half, 0.5f + half);
    struct depth_range beside = axis_range(east_west ? y : x, opening, 1);
    bool on_edge = beside.enter > through.enter;
    float enter = on_edge ? beside.enter : through.enter;
    if (opening >= 1 || enter < 0 || enter > through.leave || enter > beside.leave)
        return false;
    *out = face_hit(x, y, enter, east_west == on_edge, on_edge ? 0 : opening);
    out->tile = tile;
    out->jamb = on_edge && tile->kind == TILE_DOOR;
    return true;
}

static bool is_door(const struct tile *tile)
{
    return tile->kind == TILE_DOOR || tile->kind == TILE_SECRET;
}

struct ray_hit ray_cast(const struct world *world, struct vector from, struct vector ray)
{
    assert(from.x >= 0 && from.x < (float)world->level->width);
    assert(from.y >= 0 && from.y < (float)world->level->height);
    struct ray_axis x = axis_start(from.x, ray.x);
    struct ray_axis y = axis_start(from.y, ray.y);
    const struct tile *tile = level_tile(world->level, x.tile, y.tile);
    for (;;) {
        struct ray_hit hit;
        if (is_door(tile) && door_hit(world, tile, &x, &y, &hit))
            return hit;
        bool from_doorway = tile->kind == TILE_DOOR;
        bool north_south = y.next < x.next;
        float depth = north_south ? axis_advance(&y) : axis_advance(&x);
        tile = level_tile(world->level, x.tile, y.tile);
        if (tile->kind != TILE_FLOOR && !is_door(tile)) {
            hit = face_hit(&x, &y, depth, north_south, 0);
            hit.tile = tile;
            hit.jamb = from_doorway;
            return hit;
        }
    }
}
