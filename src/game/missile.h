/* What enemies fire. */
#pragma once

#include "game/world.h"

void missile_launch(struct world *world, const struct actor *shooter, angle direction);
void missile_tick(struct world *world, struct actor *missile);
