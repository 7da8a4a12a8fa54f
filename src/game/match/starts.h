/* Where the players of a deathmatch appear. */
#pragma once

#include "game/world.h"

/*
 * Lists the level's starts in the world, once its things are placed. A level with only one gets
 * more, spread over the floor from which a player can walk to that one and back.
 */
void starts_list(struct world *world);

/* At random among the half of the free ones that lie farthest from opponents; or among all. */
const struct level_start *starts_choose(struct world *world, const struct player *comer);
