/* A floor of the descent: its clock, its coins and its score. */
#pragma once

#include "game/world.h"

static inline bool world_is_descent(const struct world *world)
{
    return world->descent.floor > 0;
}

/* Until the acid seeps in; below zero once it has. */
int descent_ticks_left(const struct world *world);

/* For a coin or a treasure. Returns how many coins it gave. */
int descent_collect(const struct world *world, struct player *player, enum kind kind);

/* After the rest of a tick, even one that ended the floor. */
void descent_tick(struct world *world);
