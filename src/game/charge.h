/* A headlong run in a straight line, which ends at the first thing in its way. */
#pragma once

#include "game/world.h"

enum charge_result { CHARGE_GOING, CHARGE_CRASHED, CHARGE_SPENT };

/* How near its line a player is run down. */
fixed charge_reach(const struct world *world, const struct actor *actor);

/* Whether there is level, open floor all the way to a place. */
bool charge_is_clear(const struct world *world, const struct actor *actor, struct point place);

/* Marks the floor that it is about to cross. */
void charge_mark(struct world *world, struct actor *actor, const struct special_tuning *special);

enum charge_result charge_tick(struct world *world, struct actor *actor,
                               const struct special_tuning *special);
