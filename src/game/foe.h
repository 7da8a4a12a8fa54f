/* Whom an enemy fights, and what it learns of them by sight, by sound and by being hurt. */
#pragma once

#include "game/world.h"

/* It looks round, and may choose another foe. */
void enemy_glance(struct world *world, struct actor *actor);

/* It has been hurt by `attacker`, or set on them. */
void enemy_provoke(struct world *world, struct actor *actor, entity attacker);

/* A noise spreads `range` tiles through any gap, and open doors. */
void enemies_hear(struct world *world, entity maker, struct point source, fixed range);
