/* The corner of the view in a match: the time and the leaders, or how one's friends are. */
#pragma once

#include "ui/match/lineup.h"

/* In the top right of `cells`. Returns the columns that it took. */
int standings_draw(const struct lineup *lineup, const struct world *world,
                   const struct player *player, struct box cells, struct canvas *canvas);
