/* The particles of a flamethrower's jet, and of whatever is on fire. */
#pragma once

#include "render/particles.h"

/* Call after each tick. */
void flames_follow(struct particles *particles, const struct world *world,
                   const struct player *viewer);
