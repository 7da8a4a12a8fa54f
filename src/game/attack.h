/* An enemy's attack, from the wind-up to the last shot. */
#pragma once

#include "game/world.h"

/* Whether its foe, which it sees, is in range with no friend or cover in the way. */
bool attack_is_clear(const struct world *world, const struct actor *actor);

void attack_begin(struct world *world, struct actor *actor);
void attack_tick(struct world *world, struct actor *actor);
