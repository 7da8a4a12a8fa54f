/* What has been found out about the terminal beyond its entry, and the look that this allows. */
#pragma once

#include "tty/identity.h"
#include "tty/terminfo.h"

enum console_font { CONSOLE_NONE, CONSOLE_PLAIN, CONSOLE_HALF_BLOCKS };

/* The terminal on which a multiplexer shows the game. */
struct outer_terminal {
    struct identity identity;
    enum colors colors; /* that the multiplexer sends it; AUTO if that is not known */
    enum console_font console;
    bool lacks_utf8;
};

/* All zeros while nothing is known. */
struct findings {
    struct identity identity;
    struct outer_terminal outer;
    enum console_font console;
    bool wide_blocks;     /* a block moves the cursor more than one cell */
    bool misfit_sextants; /* a sextant does not move it one cell */
    bool keeps_24bit;     /* it read a colour back as it was set */
};

/* The font of the Linux console on this descriptor; NONE for any other terminal. */
enum console_font findings_console_font(int descriptor);

struct look findings_look(const struct findings *findings, const struct terminfo *terminfo);
