/* Bars and grates. What is behind shows through them, so they are drawn in turn with sprites. */
#pragma once

#include "render/scene.h"

/* More than this, one behind another, would hide all that is beyond; the rest are left out. */
enum { BARS_LAYER_LIMIT = 4 };

bool bars_are_in_view(const struct scene *scene);

/* Draws those that are farther than `depth`, and takes them off their columns. */
void bars_draw_beyond(const struct scene *scene, float depth);
