/* Gives the parts of a scene their marks. Each of these does nothing on a canvas that has none. */
#pragma once

#include "render/ray.h"
#include "render/scene.h"

/* First of all: whatever no later pass marks is floor or ceiling. */
void marking_begin(const struct scene *scene);

/* The rows of column `x` from `top` up to but not including `bottom`. */
void marking_wall(const struct scene *scene, const struct ray_hit *hit, int x, int top, int bottom);

/* After the walls: dots on the floor, which show distance and motion. */
void marking_floor(const struct scene *scene);

pixel_mark mark_of_actor(const struct actor *actor);
