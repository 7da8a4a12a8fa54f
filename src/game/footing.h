/* What the floor does to those on it: it bears them or lets them fall, hurts them or moves them. */
#pragma once

#include "game/world.h"

/* Call once all else has moved. Things that cannot walk are looked at only if `floors_moved`. */
void footing_tick(struct world *world, bool floors_moved);
