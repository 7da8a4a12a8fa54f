/* What lies behind the menus. It never moves, so an open menu sends nothing. */
#pragma once

#include "content/art/art.h"
#include "render/canvas.h"

/* Flames under a night sky; with `art`, two of the enemy stand in them. */
void backdrop_draw_flames(struct canvas *canvas, const struct art *art);

/* Darkens what has been drawn in the top `rows`. */
void backdrop_dim(struct canvas *canvas, int rows);
