/* Keeps open the painter that suits the terminal, the link and the player's setting. */
#pragma once

#include "tty/display.h"
#include "tty/painter.h"

struct painter_choice {
    const struct terminfo *terminfo;
    struct painter *painter;
    enum painter_kind kind; /* AUTO while none is open */
    bool curses_failed;
    int slow_frames; /* sent in a row over a link that was measured to be slow */
};

/* False if no painter can paint on this terminal. */
bool painter_choice_open(struct painter_choice *choice, const struct terminfo *terminfo,
                         struct problem *problem);
void painter_choice_close(struct painter_choice *choice);

struct painter_needs {
    enum painter_kind asked; /* it gives way if it cannot show `colors` here */
    enum colors colors;
    int cells;
    bool networked; /* bytes are known to count */
};

/* True if the painter is a new one, which must clear the terminal first. */
bool painter_choice_update(struct painter_choice *choice, struct painter_needs needs);

/* Call for each frame that is sent. A link that has proved slow is taken to be so for good. */
void painter_choice_note_link(struct painter_choice *choice, bool slow);
