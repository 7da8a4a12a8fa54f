/* The game's end of a bot's link: keys go in as a terminal's bytes, and commands come out. */
#pragma once

#include "input/controls.h"

struct receiver {
    struct decoder *decoder;
    struct controls *controls;
    struct bindings bindings;
    struct handling handling;
};

/* What one tick sends. */
struct strokes {
    int count;
    bool shifted; /* only an arrow is sent with Shift */
    struct keystroke {
        enum action action;
        enum input_type type; /* INPUT_TYPED as xterm sends it; else by the kitty protocol */
        microseconds time;
    } list[12];
};

struct receiver receiver_create(bool releases, bool aim_assist);
void receiver_free(struct receiver *receiver);

/* With `blind`, the controls see nothing of the outlook. */
struct command receiver_tick(struct receiver *receiver, const struct strokes *strokes,
                             const struct outlook *outlook, bool blind, microseconds now);
