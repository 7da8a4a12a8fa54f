/* Runs a program on the terminal: waits, ticks at 60 Hz, and draws as often as the link allows. */
#pragma once

#include "base/problem.h"
#include "input/decoder.h"
#include "tty/cells.h"

enum { DETAIL_AUTO = -1 };

/* The player's wishes for the picture. They may change at any time. */
struct display {
    struct look look;
    int detail;        /* DETAIL_AUTO, or a fixed detail */
    int fps;           /* 0 for the default: 60, or 30 over SSH */
    int max_rate_kbit; /* 0 for the default: none, or 1000 in tmux or screen over SSH */
};

/* What the loop knows of the terminal and the link. */
struct frame_facts {
    struct look look; /* in force; never AUTO */
    int detail;       /* to draw this frame with */
    int fps, bytes_per_second;
    microseconds round_trip; /* negative if the terminal does not answer */
    bool key_releases;       /* the terminal has offered to report them */
};

/* What the program wants now. The loop asks after each batch of calls into it. */
struct loop_wish {
    struct display display;
    const struct palette *palette;
    int palette_edition; /* changes when the palette does */
    bool quit;
    bool ticking;         /* time runs: call tick, and draw at the frame rate */
    bool playing;         /* keys are held down: ask for releases */
    bool redraw;          /* draw once, even though time does not run */
    bool bell;            /* ring with the next frame */
    microseconds wake_at; /* call wake then; or NEVER */
    int watched;          /* call wake when this descriptor can be read; or -1 */
};

/* Reasons to let go of the keys and pause. */
enum interruption { INTERRUPTED_BY_FOCUS, INTERRUPTED_BY_STALL, INTERRUPTED_BY_SUSPEND };

struct loop_client {
    void *context;
    struct loop_wish (*wish)(void *context);
    void (*key)(void *context, const struct input *input); /* TYPED to PASTED only */
    void (*interrupt)(void *context, enum interruption reason);
    void (*tick)(void *context, microseconds due);
    void (*wake)(void *context, microseconds now);
    /* Must set every pixel that no letter covers; the letters come cleared. */
    void (*draw)(void *context, struct canvas *canvas, const struct frame_facts *facts);

    bool assume_utf8; /* whatever the locale says */
    bool forbid_suspend;
    int column_limit, row_limit; /* use no more of the window than this; 0 for the loop's own */
};

/*
 * Returns, with the terminal as it was, when the program wishes to quit, on Ctrl-C, on a hang-up
 * and on SIGTERM. `*signal_number` is the signal that ended it, or 0. False if it could not start.
 * Call device_check first.
 */
bool loop_run(const struct loop_client *client, int *signal_number, struct problem *problem);
