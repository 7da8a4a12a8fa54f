/* What has been found out about the terminal beyond its entry, and the look that this allows. */
#pragma once

#include "base/platform.h"
#include "tty/identity.h"
#include "tty/terminfo.h"

/* The terminal on which a multiplexer shows the game. */
struct outer_terminal {
    struct identity identity;
    enum colors colors; /* that the multiplexer sends it; AUTO if that is not known */
    struct loaded_font console;
    bool lacks_utf8;
};

/* All zeros while nothing is known. */
struct findings {
    struct identity identity;
    struct outer_terminal outer;
    struct loaded_font console;
    bool wide_blocks;     /* a block moves the cursor more than one cell */
    bool misfit_sextants; /* a sextant does not move it one cell */
    bool keeps_24bit;     /* it read a colour back as it was set */
};

struct look findings_look(const struct findings *findings, const struct terminfo *terminfo);
