/* In a deathmatch, pickups and barrels come back. */
#pragma once

#include "game/world.h"

int restock_wait_ticks(const struct deathmatch_tuning *tuning, enum kind kind);

/* actor_remove, for a pickup that has been taken or a barrel that has burst. */
void restock_remove(struct world *world, struct actor *actor);

void restock_tick(struct world *world);
