/* The lines under the crosshair in a match: what has befallen the player, and what comes next. */
#pragma once

#include "ui/match/overlay.h"

/*
 * They keep to `free_row` and below, unless that would leave them no row at all. Returns the
 * first row that is still free.
 */
int banner_draw(const struct overlay *overlay, int free_row, struct canvas *canvas);
