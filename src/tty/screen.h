/* Draws cells through ncurses into a buffer, so that a frame can be weighed and never blocks. */
#pragma once

#include "tty/terminfo.h"

/* The most of a window that is used. */
enum { SCREEN_COLUMN_LIMIT = 1000, SCREEN_ROW_LIMIT = 300 };

struct screen;

/* There can be only one. It replaces the current terminfo entry. NULL on failure. */
struct screen *screen_open(const struct terminfo *terminfo, int columns, int rows,
                           struct problem *problem);
void screen_close(struct screen *screen);

/* Blanks the terminal, whatever it showed, and takes on a size. `margin`: the window is wider. */
void screen_clear(struct screen *screen, int columns, int rows, bool margin, struct buffer *out);

/* How many cells painting would change. The canvas has the screen's size. */
int screen_compare(struct screen *screen, struct cell_maker *maker, const struct canvas *canvas);

/* Whether to spend time on finding the order of painting that takes the fewest bytes. */
void screen_set_thrift(struct screen *screen, bool thrifty);

/* Adds to `out` what makes the terminal show the canvas. Returns how many cells changed. */
int screen_paint(struct screen *screen, struct cell_maker *maker, const struct canvas *canvas,
                 bool colored, struct buffer *out);
