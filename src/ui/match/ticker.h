/* A few lines that pass: who killed whom, or what has been said. */
#pragma once

#include "base/name.h"
#include "render/canvas.h"

enum { TICKER_LINES = 6, TICKER_WORDS_SIZE = 256 };

struct ticker_name {
    char text[NAME_SIZE]; /* may be empty */
    ink color;
};

/* Shown one after the other, as they are: "Ada", " shot ", "Bob". */
struct ticker_line {
    struct ticker_name subject;
    char words[TICKER_WORDS_SIZE];
    struct ticker_name object;
    ink color; /* of the words */
    int ticks_left;
};

/* Starts zeroed. */
struct ticker {
    struct ticker_line lines[TICKER_LINES]; /* the newest last */
};

/* Returns the new line, for the caller to name its subject and object. */
struct ticker_line *ticker_add(struct ticker *ticker, int ticks, ink color, const char *words);

/* Lets a tick pass. */
void ticker_age(struct ticker *ticker);

/* Takes away the lines of one subject. */
void ticker_forget(struct ticker *ticker, const char *subject);

/* The newest lines that fit, wrapped, from the top of `cells` or up from its foot. */
void ticker_draw(const struct ticker *ticker, struct box cells, bool at_foot,
                 struct canvas *canvas);
