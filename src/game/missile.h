/* What enemies fire. */
#pragma once

#include "game/world.h"

/* A little below the eye, so that it can be seen coming. */
enum { MISSILE_HEIGHT = FIXED_ONE * 2 / 5 };

/* The slope to one who stands at `place`. False if they are hidden, and it leads straight there. */
bool missile_slope(const struct world *world, const struct actor *shooter, struct point place,
                   fixed *slope);

void missile_launch(struct world *world, const struct actor *shooter, angle direction);
void missile_tick(struct world *world, struct actor *missile);
