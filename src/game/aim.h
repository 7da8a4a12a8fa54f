/* What the player's next shot is for. */
#pragma once

#include "game/beam.h"

/*
 * Nobody looks up or down, so a shot takes the slope to the nearest enemy in view along its
 * heading, or else to anything there that can be hurt, or else `slope`.
 */
struct shot aim_shot(const struct world *world, const struct player *player, struct point heading,
                     fixed reach, fixed slope);

/* What the crosshair is on or, with `assist`, the enemy nearest to it; else NOBODY. */
entity aim_target(const struct world *world, const struct player *player, bool assist);

/* Whether a shot from the player at someone's middle would reach it within `reach`. */
bool aim_is_clear(const struct world *world, const struct player *player, entity who, fixed reach);
