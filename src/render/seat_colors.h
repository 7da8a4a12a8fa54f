/* What tells the players of a match apart, in the world and wherever their names are shown. */
#pragma once

#include "content/art/ink.h"

/* For their suit, and for a name or a dot on a dark ground. */
ink seat_ink(int seat);

/* Where there is no colour, a player is drawn in this digit. */
static inline char seat_digit(int seat)
{
    return (char)('1' + seat);
}
