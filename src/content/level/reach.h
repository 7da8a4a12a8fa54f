/* Where a player can get to, picking up keys and firing channels on the way. */
#pragma once

#include "game/level.h"

/* For each tile, in rows of the level's width: whether it can be stood on or, if it is a switch or
 * an exit, touched. Barrels can be shot away, so they bar nothing. The caller frees the result. */
bool *level_reach(const struct level *level, enum skill skill, bool through_secrets);
