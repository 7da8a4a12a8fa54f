/* In co-op, a friend who stands by a body for a while raises it. */
#pragma once

#include "game/world.h"

/* For a dead player on the field. */
void revive_tick(struct world *world, struct player *fallen);
