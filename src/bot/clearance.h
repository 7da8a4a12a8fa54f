/* Where a bot can walk straight, with no route. */
#pragma once

#include "game/world.h"

/* Whether every tile on the line can be walked, with no drop, hazard or teleporter. */
bool clearance_of_line(const struct world *world, const struct player *player, struct point from,
                       struct point to);

/* The same, for the width of the player's body. */
bool clearance_of_body(const struct world *world, const struct player *player, struct point from,
                       struct point to);

/* And for a step or two that way. */
bool clearance_has_room(const struct world *world, const struct player *player,
                        struct point position, struct point way);

/* Whether going that way would soon take the player down a drop, into a hazard or far away. */
bool clearance_is_risky(const struct world *world, struct point from, struct point way);
