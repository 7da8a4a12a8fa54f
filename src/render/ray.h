/* Follows a ray across the grid, from one thing that can be seen to the next. */
#pragma once

#include "game/world.h"
#include "render/camera.h"

/* The ray along one axis of the grid. */
struct ray_axis {
    float origin, slope;
    int tile, step;
    float next, stride; /* depth at the next grid line, and between two */
};

struct ray {
    const struct world *world;
    struct ray_axis x, y;
    const struct tile *tile; /* that it is in */
    bool searched;           /* that tile, for a door or bars */
};

enum ray_stop {
    RAY_WALL, /* or a door: the ray ends here */
    RAY_EDGE, /* between two tiles whose floors or ceilings may differ */
    RAY_BARS,
};

struct ray_hit {
    enum ray_stop stop;
    float depth;  /* in lengths of the ray: the perpendicular distance, for a camera's ray */
    float across; /* 0 to 1 over the face, from the viewer's left; it slides with a door */
    struct vector centre; /* of the tile */
    const struct tile *tile;
    const struct tile *from; /* the tile before it; for a door or bars, their own */
    bool north_south;        /* the face looks north or south */
    bool jamb;               /* it is a door's frame, or its edge */
};

struct ray ray_start(const struct world *world, struct vector from, struct vector direction);

/* Not to be called again after a RAY_WALL. */
struct ray_hit ray_next(struct ray *ray);
