/* A floor that hurts or carries shines at any detail, distance and light. */
#pragma once

#include "render/scenery.h"
#include "render/tile_run.h"

void glowing_floor_draw(const struct scanline *line, struct scenery *scenery,
                        const struct floor_effect *effect, const struct tile_run *run);
