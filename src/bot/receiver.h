/* The game's end of a bot's link: keys go in as an xterm's bytes, and commands come out. */
#pragma once

#include "input/controls.h"

struct receiver {
    struct decoder *decoder;
    struct controls *controls;
    struct bindings bindings;
};

/* What one tick sends: a stroke, a repeat, or both. */
struct strokes {
    int count;
    bool shifted; /* only an arrow is sent with Shift */
    enum action actions[2];
    microseconds times[2];
};

struct receiver receiver_create(void);
void receiver_free(struct receiver *receiver);

/* With `blind`, the controls see nothing of the outlook. */
struct command receiver_tick(struct receiver *receiver, const struct strokes *strokes,
                             const struct outlook *outlook, bool blind, microseconds now);
