/* How each power-up shows, round its holder's view and round their figure. */
#pragma once

#include "content/art/ink.h"
#include "game/kind.h"

static inline ink power_ink(enum power power)
{
    return power == POWER_FURY ? INK(RAMP_PURPLE, 25) : INK(RAMP_CYAN, 24);
}

/* So that they show and differ with no colour too. */
static inline char power_letter(enum power power)
{
    return power == POWER_FURY ? '!' : 'O';
}
