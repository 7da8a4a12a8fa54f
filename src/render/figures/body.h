/* Draws a player: their body in their colour, what they hold, and a halo for a power-up. */
#pragma once

#include "render/figures/list.h"
#include "render/scene.h"
#include "render/sprite_set.h"

/* Notes in `shown` where it was drawn. */
void body_draw(const struct scene *scene, struct sprite_set *set, struct shown_figure *shown,
               struct projection seen);
