/* The mind of an enemy that fights: idle, alert, chase, attack. */
#pragma once

#include "game/world.h"

void enemy_tick(struct world *world, struct actor *actor);

/* It has been hurt by `attacker`: an index or THE_PLAYER. */
void enemy_provoke(struct world *world, struct actor *actor, int attacker);

/* Stops it for a moment, and spoils the attack that it was making. */
void enemy_flinch(struct actor *actor);

/* A noise spreads `range` tiles through open space and open doors. */
void enemies_hear(struct world *world, struct point source, fixed range);
