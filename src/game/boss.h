/* A boss's phases. */
#pragma once

#include "game/world.h"

/* Call when it has been hurt, even to death: no blow skips what its phases do to the level. */
void boss_weaken(struct world *world, struct actor *boss);

/* The first that lives and has been roused, or NULL. */
const struct actor *boss_find_roused(const struct world *world);
