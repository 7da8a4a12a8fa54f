/*
 * Spells out colour pairs and moves. Left alone, ncurses formats and sends both colours at every
 * change of pair, and a whole address for most moves. Here it writes a mark instead, and the pen
 * sends only the colour that differs, and the shortest move.
 */
#pragma once

#include "tty/terminfo.h"

enum { PEN_ANY = -1, PEN_COLORS = 256, PEN_PAIRS = 126 * 128 };

/* A mark is a byte that UTF-8 never uses, and two more. For a pair, they are its number's. */
#define PEN_PAIR_MARK "\377%p1%c%p1%{256}%/%c"
/* Follows a sequence that turns on bold or reverse; and asks for both to be turned off. */
#define PEN_STYLE_MARK "\377s\377"
#define PEN_PLAIN_MARK "\377p\377"
/* These marks are followed by numbers: a row and a column, and a count of columns. */
#define PEN_JUMP_MARK "\376%p1%d;%p2%d;"
#define PEN_SKIP_MARK "\375%p1%d;"

struct pen;

/* Takes the colour sequences from the current terminfo entry. */
struct pen *pen_create(const struct terminfo *terminfo);
void pen_free(struct pen *pen);

/*
 * Says what the pair with this `index`, below PEN_PAIRS, stands for, and returns its number for
 * ncurses. A pair for blanks has PEN_ANY as its `fore`.
 */
int pen_define(struct pen *pen, int index, int fore, int back);

/* The terminal has this many columns. */
void pen_set_width(struct pen *pen, int columns);

/* Goes back to the terminal's own colours and plain style, whatever state it was in. */
void pen_reset(struct pen *pen, struct buffer *out);

/* Copies what ncurses wrote to `out`, with its marks spelt out. No mark may be cut short. */
void pen_write(struct pen *pen, const char *bytes, size_t size, struct buffer *out);
