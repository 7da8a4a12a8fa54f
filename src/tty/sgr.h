/* Selects colours and styles on an ANSI terminal, sending only what differs. */
#pragma once

#include "tty/grid.h"
#include "tty/terminfo.h"

enum { SGR_INDEXED_COLORS = 256 };

/* The most that sgr_select writes. */
enum { SGR_LIMIT = 5 * sizeof(struct sequence) };

/* The sequences for the foreground, or for the background. */
struct sgr_layer {
    struct sequence indexed[SGR_INDEXED_COLORS];
    struct sequence spelled; /* the last colour that was given in full */
};

struct sgr {
    struct rendition current; /* ANY_COLOR stands for the terminal's own colour */
    struct sequence bold, reverse;
    struct sgr_layer fore, back;
};

/* Takes the sequences from the current terminfo entry, and the usual ones for colours it lacks. */
void sgr_init(struct sgr *sgr, const struct terminfo *terminfo);

/* Call when the terminal has gone back to its own colours and plain style. */
void sgr_forget(struct sgr *sgr);

/* A colour that is ANY_COLOR is left as it is. Returns the end of what it wrote. */
char *sgr_select(struct sgr *sgr, char *out, struct rendition wanted);
