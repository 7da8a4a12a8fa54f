/* Turns a grid's changes into bytes for the terminal. A painter only fills a buffer. */
#pragma once

#include "tty/grid.h"
#include "tty/terminfo.h"

/* Each painter's own state begins with this. */
struct painter {
    /* Blanks the terminal, whatever it showed and whoever drew it. Call it before painting. */
    void (*clear)(struct painter *painter, struct grid_size size, struct buffer *out);

    /* Paints the grid's runs, which it may reorder. `save_bytes` allows it more time. */
    void (*paint)(struct painter *painter, struct grid *grid, bool save_bytes, struct buffer *out);

    void (*close)(struct painter *painter);
};

/*
 * Has ncurses paint, in no more than `terminfo->curses_colors`. Only one can be open at a time.
 * NULL on failure.
 */
struct painter *curses_painter_open(const struct terminfo *terminfo, struct problem *problem);

/* Writes the sequences itself, in any colours. The terminal must be ANSI. */
struct painter *direct_painter_open(const struct terminfo *terminfo);
