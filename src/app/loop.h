/* Runs a program on the terminal: waits, ticks at 60 Hz, and draws as often as the link allows. */
#pragma once

#include "base/problem.h"
#include "input/bindings.h"
#include "screens/samples.h"
#include "screens/window.h"
#include "tty/display.h"

enum { LOOP_WATCHED = 2 };

/* What the program wants now. The loop asks after each batch of calls into it. */
struct loop_request {
    struct frame_request frame;
    struct samples samples; /* to paint over the frame */
    const struct bindings *bindings;
    bool quit;
    bool ticking;              /* time runs: call tick, and draw at the frame rate */
    bool playing;              /* keys are held down: ask for releases */
    bool redraw;               /* draw once, even though time does not run */
    bool bell;                 /* ring with the next frame */
    microseconds wake_at;      /* call wake then; or NEVER */
    int watched[LOOP_WATCHED]; /* call wake when one of these can be read; -1 for none */
    int ticks_followed;        /* since the last request, by a world that runs on another's clock */
};

struct loop_client {
    void *context;
    struct loop_request (*request)(void *context);
    void (*key)(void *context, const struct input *input); /* TYPED to PASTED only */
    bool (*may_quit)(void *context);                       /* on Ctrl-C; may be NULL */
    void (*interrupt)(void *context, enum interruption reason);
    void (*tick)(void *context, microseconds due);
    void (*wake)(void *context, microseconds now);
    void (*reload)(void *context);                            /* on SIGURG; may be NULL */
    void (*shown)(void *context, struct window_facts window); /* after each frame */
    struct frame_source frames;

    bool hosted; /* a guest's terminal: UTF-8 whatever the locale says, and no suspending */
    microseconds longest_stall; /* after which the link is taken to have hung up; 0 for no limit */
};

/*
 * Returns, with the terminal as it was, when the program asks to quit, on Ctrl-C, on a hang-up
 * and on SIGTERM. `*signal_number` is the signal that ended it, or 0. False if it could not start.
 * Call device_check first.
 */
bool loop_run(const struct loop_client *client, int *signal_number, struct problem *problem);
