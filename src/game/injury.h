/* Wounds to players. */
#pragma once

#include "game/world.h"

/* `risk` is the death that it would be. It comes from `origin`, as far as the player can tell. */
void injury_deal(struct world *world, entity victim, int damage, struct death risk,
                 struct point origin);

/* One bullet, pellet or lick of the weapon in the attacker's hand lands on an opponent. */
void injury_by_weapon(struct world *world, entity victim, const struct player *attacker);

void injury_by_burning(struct world *world, const struct player *victim);
void injury_by_floor(struct world *world, const struct player *victim,
                     const struct floor_effect *effect);
