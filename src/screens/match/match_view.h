/* What the match screen shows: the wait to join, the world, or the results. */
#pragma once

#include "screens/screen.h"

void match_view_draw(const struct screen *screen, const struct services *services,
                     struct drawing drawing);
