/* The sky, which turns with the viewer and never comes nearer. */
#pragma once

#include "render/scene.h"
#include "render/texture.h"

/* Fills in the bearing of each of the scene's columns. */
void sky_prepare(const struct scene *scene);

/*
 * Fills `pixels`, a row seen at `slope` from the horizon, from `x` up to but not including `end`.
 */
void sky_draw(const struct scene *scene, struct texture *texture, float slope, ink *pixels, int x,
              int end);
