/* The corner of the view in a match: the time and the leaders, or how one's friends are. */
#pragma once

#include "ui/match/overlay.h"

/* In the top right. Returns the columns that it took. */
int standings_draw(const struct overlay *overlay, struct canvas *canvas);
