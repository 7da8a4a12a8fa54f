/* What a player does to doors, secret walls, switches and the exit. */
#pragma once

#include "game/world.h"

/* They use a tile, or with `leaning`, walk into it. */
void tile_use(struct world *world, struct player *player, int tile, bool leaning);
