/* Medals, which a level's time earns against its par. */
#pragma once

#include "game/kind.h"

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT };

extern const char *const medal_names[MEDAL_COUNT];

/* The longest time that earns it: a whole number of seconds. */
int medal_ticks(enum medal medal, int par_seconds, enum skill skill);

/* A time of 0 stands for none. */
enum medal medal_for(int ticks, int par_seconds, enum skill skill);
