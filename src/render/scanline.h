/* Draws floor, ceiling or sky along a row of pixels, all of which lie at one depth. */
#pragma once

#include "render/scenery.h"

/* Row `y`, from `x` up to but not including `end`. No wall may be nearer than any of it. */
void scanline_draw(const struct scene *scene, struct scenery *scenery, int y, int x, int end);
