/* The player's grenades. */
#pragma once

#include "game/world.h"

/* Throws one, if the player has one ready. */
void grenade_throw(struct world *world, struct player *player);

void grenade_tick(struct world *world, struct actor *grenade);
