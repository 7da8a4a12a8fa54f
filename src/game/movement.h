/* The player's walking: sliding along walls, easing into doorways and round props. */
#pragma once

#include "game/world.h"

void movement_tick(struct world *world, struct command command);
