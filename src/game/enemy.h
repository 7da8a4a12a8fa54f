/* The mind of an enemy that fights: idle, alert, chase, attack. */
#pragma once

#include "game/world.h"

void enemy_tick(struct world *world, struct actor *actor);

/* Stops it for a moment, and cancels the attack that it was making. */
void enemy_flinch(struct actor *actor);
