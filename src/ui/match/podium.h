/* The first three of a deathmatch, on their steps. */
#pragma once

#include "content/art/art.h"
#include "ui/match/lineup.h"

void podium_draw(const struct lineup *lineup, const struct world *world, const struct art *art,
                 struct box cells, struct canvas *canvas);
