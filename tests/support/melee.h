/* Random play among one of everything, checking at each tick what the rules must keep true. */
#pragma once

#include "game/world.h"

extern const char melee_level[];

/* Heals the first player as it goes. Returns what was broken, or "". */
const char *melee_play(struct world *world, struct random *random, int ticks);

/* The same, with nobody healed and with players who come and go. Counts events by their type. */
const char *melee_play_match(struct world *world, struct random *random, int ticks, int *counts);
