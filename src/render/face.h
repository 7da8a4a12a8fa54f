/* Something upright, where one column of the view meets it. */
#pragma once

#include <math.h>

#include "game/exit.h"
#include "render/ray.h"
#include "render/scene.h"

#define USABLE_LIGHT 0.75f

struct face {
    int x;
    struct vector ray;
    struct ray_hit hit;
    struct vector extent; /* of a tile, in pixels */
    float floor, ceiling; /* only of a wall or door: the heights before it */
};

/* A tile of the wall in pixels. It has its full width only when seen head on. */
static inline struct vector face_extent(const struct scene *scene, const struct ray_hit *hit,
                                        struct vector ray)
{
    struct vector focal = scene->camera.focal;
    float facing = real_min(fabsf(hit->north_south ? ray.y : ray.x), 1);
    return (struct vector){focal.x / hit->depth * facing, focal.y / hit->depth};
}

/* Where a height falls on the view, in pixels. */
static inline float face_edge(const struct scene *scene, const struct face *face, float height)
{
    return camera_row(&scene->camera, face->extent.y, height);
}

/* Counting up from `foot` in repeats of `height`, the first that is at or above a row. */
static inline int face_repeat_at(const struct scene *scene, const struct face *face, float row,
                                 float foot, float height)
{
    return -real_floor((row - face_edge(scene, face, foot)) / (height * face->extent.y));
}

/* On the plan. */
static inline struct vector face_place(const struct scene *scene, const struct face *face)
{
    return camera_along(&scene->camera, face->ray, face->hit.depth);
}

/* Doors, switches and the exit must be read at every detail, and in a dark room. */
static inline bool face_is_usable(const struct world *world, const struct ray_hit *hit)
{
    return hit->stop == RAY_WALL && !hit->jamb && hit->tile->kind != TILE_WALL &&
           hit->tile->kind != TILE_SECRET &&
           (hit->tile->kind != TILE_EXIT || tile_is_way_out(world, hit->tile));
}
