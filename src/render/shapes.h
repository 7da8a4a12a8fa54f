/* What is drawn round a sprite by rule rather than from a picture. Walls hide it all. */
#pragma once

#include "render/canvas.h"
#include "render/scene.h"

enum { SHADOW_LIGHT = LIGHT_FULL * 2 / 5 }; /* under what stands on the floor */

/* An oval on the floor, `radius` pixels to either side, that keeps `light` of LIGHT_FULL. */
void shape_draw_shadow(const struct scene *scene, struct projection seen, float radius, int light);

/* A marksman's sight: a glint that grows for `ticks`, and a beam if it is on the player. */
void shape_draw_laser_sight(const struct scene *scene, struct projection seen, struct box body,
                            int ticks, bool on_player);

/* Sparks thrown from an explosion; `progress` goes from 0 to 1. */
void shape_draw_embers(const struct scene *scene, struct vector origin, float progress);
