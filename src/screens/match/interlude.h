/* What shows between a match's levels: the podium, or the party's tally. */
#pragma once

#include "screens/screen.h"

struct interlude {
    const char *ending; /* as from results_ending */
    int seconds_left;   /* 0 if nobody can tell */
    const char *keys;   /* for the last row */
};

void interlude_draw(const struct services *services, struct interlude interlude,
                    struct drawing drawing);
