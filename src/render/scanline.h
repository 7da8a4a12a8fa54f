/* Draws floor, ceiling or sky along a row of pixels, all of which lie at one depth. */
#pragma once

#include "render/scenery.h"

/* Row `y` of a span's `plane`, from `x` up to but not including `end`. */
void scanline_draw(const struct scene *scene, struct scenery *scenery, fixed plane, int y, int x,
                   int end);
