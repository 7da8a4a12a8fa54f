/* The way out of a level, and the count that it starts for those who are not there yet. */
#pragma once

#include "game/world.h"

/* In a deathmatch an exit is a wall like any other. */
static inline bool tile_is_way_out(const struct world *world, const struct tile *tile)
{
    return tile->kind == TILE_EXIT && world->mode != MODE_DEATHMATCH;
}

void exit_reach(struct world *world, struct player *player);

/* Once the count has begun the level is won, whoever dies or leaves. */
void exit_tick(struct world *world);
