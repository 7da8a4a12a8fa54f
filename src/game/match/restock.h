/* In a deathmatch, pickups and barrels come back. */
#pragma once

#include "game/world.h"

/* actor_remove, for a pickup that has been taken or a barrel that has burst. */
void restock_remove(struct world *world, struct actor *actor);

void restock_tick(struct world *world);
