/* The player's walking: sliding along walls, easing into doorways and round props. */
#pragma once

#include "game/world.h"

/* The step that a command asks for. */
struct point movement_velocity(const struct world *world, angle facing, struct command command);

/* Where that step would take the player from `from`. */
struct point movement_destination(const struct world *world, const struct player *player,
                                  struct point from, struct point step);

void movement_tick(struct world *world, struct player *player, struct command command);
