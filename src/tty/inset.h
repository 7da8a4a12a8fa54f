/* Paints a small picture over a frame, in a look of its own. */
#pragma once

#include "tty/terminfo.h"

struct inset {
    const struct canvas *canvas; /* divided as the look asks */
    struct look look;            /* has no AUTO */
    const struct palette *palette;
    int left, top;
};

/*
 * The terminal must be ANSI, but may not understand the look. So nothing is taken for granted after
 * each row, and the next frame must start afresh.
 */
void inset_paint(struct inset inset, const struct terminfo *terminfo, struct buffer *out);
