/* What the player's next shot is for. */
#pragma once

#include "game/world.h"

/* What the crosshair is on or, with `assist`, the enemy nearest to it; else NO_ACTOR. */
int aim_target(const struct world *world, const struct player *player, bool assist);

/* Whether a shot from the player at an actor's middle would reach it within `reach`. */
bool aim_is_clear(const struct world *world, const struct player *player, int index, fixed reach);
