/* The numbers that one floor of the descent is played by. */
#pragma once

#include "game/tuning.h"

/* `base`, made harder for the floor, with the perks that are only a change of number. */
void floor_tuning_make(struct tuning *out, const struct tuning *base, int floor,
                       const struct belongings *belongings);
