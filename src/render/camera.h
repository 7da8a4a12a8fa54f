/* Where the eye is, and how the world falls on the view's pixels. Lengths are in tiles. */
#pragma once

#include "render/canvas.h"
#include "render/real.h"

#define EYE_HEIGHT 0.5f
#define FULL_TURN 6.2831853f

struct vector {
    float x, y;
};

struct camera {
    struct vector position;
    struct vector ahead, right; /* of unit length */
    float eye;                  /* above the level's zero */
    struct vector focal;        /* pixels that one tile spans at a depth of one, across and down */
    float middle, horizon;      /* the centre of the view, in pixels */
};

/* A point of the floor plan as the camera sees it. */
struct projection {
    struct vector place;
    float depth;  /* along `ahead`; the rest holds only if this is above zero */
    float column; /* in pixels */
    float scale;  /* pixels to a tile of height */
};

static inline struct vector vector_of(struct point point)
{
    return (struct vector){fixed_to_float(point.x), fixed_to_float(point.y)};
}

/* The first pixel whose centre lies at or past `edge`, kept from 0 to `limit`. */
static inline int pixel_from(float edge, int limit)
{
    if (edge <= 0.5f)
        return 0;
    return edge >= (float)limit ? limit : (int)(edge + 0.4999f);
}

/* `width` and `height` are the view's, in square pixels. */
struct camera camera_make(struct point position, angle facing, int field_of_view_degrees, int width,
                          int height);

/* Turns a camera for half cells into one for these pixels. */
struct camera camera_divide(struct camera camera, struct division division);

struct projection camera_project(const struct camera *camera, struct vector point);

/* Through the centre of a column, and as long as one tile of depth. */
static inline struct vector camera_ray(const struct camera *camera, int column)
{
    float side = ((float)column + 0.5f - camera->middle) / camera->focal.x;
    return (struct vector){camera->ahead.x + camera->right.x * side,
                           camera->ahead.y + camera->right.y * side};
}

/* The point of the plan that a ray reaches at `depth`. */
static inline struct vector camera_along(const struct camera *camera, struct vector ray,
                                         float depth)
{
    return (struct vector){camera->position.x + ray.x * depth, camera->position.y + ray.y * depth};
}

/* Where a point at `height` falls, at `scale` pixels to a tile. */
static inline float camera_row(const struct camera *camera, float scale, float height)
{
    return camera->horizon + (camera->eye - height) * scale;
}
