/* The lines under the crosshair in a match: what has befallen the player, and what comes next. */
#pragma once

#include "input/bindings.h"
#include "ui/match/lineup.h"

/* `player` is the one in view, who need not be the lineup's own. */
void banner_draw(const struct lineup *lineup, const struct world *world,
                 const struct player *player, const struct bindings *bindings, struct box cells,
                 struct canvas *canvas);
