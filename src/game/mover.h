/* Lifts, and the floors that channels raise and lower. */
#pragma once

#include "game/world.h"

enum { MOVER_SPEED = FIXED_ONE / 48 }; /* tiles a tick */

/* Returns whether any floor moved. */
bool movers_tick(struct world *world);
