/* The lines under the crosshair in a match: what has befallen the player, and what comes next. */
#pragma once

#include "ui/match/overlay.h"

void banner_draw(const struct overlay *overlay, struct canvas *canvas);
