/* Who can step from a tile to its neighbour, as far as heights, hazards and shut doors go. */
#pragma once

#include "game/ground.h"

/* An enemy's way may drop this far, and no farther. */
enum { ENEMY_DROP = 4 * EIGHTH };

/* Whether the step is low enough and leaves headroom, with the floors where they are now. */
bool passage_fits(const struct world *world, int from, int to);

/* The same both ways, and not into a hazard: a step that can be taken back at no cost. */
bool passage_is_safe(const struct world *world, int from, int to);

/* That, as a path_rule whose context is the world. */
bool passage_safe_rule(const void *world, int from, int to);

bool passage_suits_enemy(const struct world *world, int from, int to, fixed drop);

/* Whether a player could take the step once `channels` have fired, after a wait for any lift. */
bool passage_links(const struct level *level, uint32_t channels, int from, int to);

/* Where a floor that is no lift comes to rest. */
fixed passage_resting_floor(const struct level *level, uint32_t channels, int mover);

/* Whether a channel has shut a door; and whether against one who stands on `from`. */
bool passage_is_shut(const struct level *level, uint32_t channels, int door);
bool passage_is_shut_against(const struct level *level, uint32_t channels, int door, int from);
