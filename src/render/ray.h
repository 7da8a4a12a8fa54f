/* Follows a ray across the grid to the first wall or door. */
#pragma once

#include "game/world.h"
#include "render/camera.h"

struct ray_hit {
    float depth;  /* in lengths of the ray: the perpendicular distance, for a camera's ray */
    float across; /* 0 to 1 over the face, from the viewer's left; it slides with a door */
    struct vector centre; /* of the tile */
    const struct tile *tile;
    bool north_south; /* the face looks north or south */
    bool jamb;        /* it is a door's frame, or its edge */
};

struct ray_hit ray_cast(const struct world *world, struct vector from, struct vector ray);
