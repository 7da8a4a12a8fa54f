/* Special attacks: rows of the tuning, which any fighter can have on its rota. */
#pragma once

#include "game/world.h"

/* Whether it could trouble its foe with that one now. */
bool special_suits(const struct world *world, const struct actor *actor, enum special which);

/* These make the attack that is in `mind.special`. */
void special_begin(struct world *world, struct actor *actor);
void special_tick(struct world *world, struct actor *actor);
