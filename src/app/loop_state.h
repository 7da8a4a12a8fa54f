/* The inside of the loop, for loop*.c alone. */
#pragma once

#include "app/loop.h"
#include "app/throttle.h"
#include "pacing/tick_clock.h"
#include "tty/console_palette.h"
#include "tty/detector.h"
#include "tty/presenter.h"

struct loop {
    const struct loop_client *client;
    struct loop_request request;
    struct terminfo terminfo;
    struct device device;
    struct detector detector;
    struct console_palette console;
    struct decoder *decoder;
    struct throttle throttle;
    struct link link;
    struct presenter presenter;
    struct tick_clock tick_clock;
    microseconds stirred_at; /* by a key, or by a frame that changed something */
    microseconds size_check_at;
    int columns, rows; /* at the last check */
    int signals;
    int ending;       /* the signal that ends the loop, or 0 */
    bool stale, bell; /* asked for, and not yet sent */
    bool stalled, suspend_key;
};

/* loop.c. Ask the client after every call into it. */
void loop_ask_client(struct loop *loop);
bool loop_is_over(const struct loop *loop);
void loop_interrupt(struct loop *loop, enum interruption reason);

/* loop_input.c */
void loop_take_input(struct loop *loop, bool readable, microseconds now);

/* loop_output.c */
void loop_probe(struct loop *loop);
void loop_send_output(struct loop *loop, microseconds now);
microseconds loop_output_deadline(const struct loop *loop, microseconds now);

/* loop_watch.c */
void loop_enter(struct loop *loop);
void loop_check_size(struct loop *loop);
void loop_doubt_window(struct loop *loop);
void loop_take_signals(struct loop *loop);
void loop_watch_window(struct loop *loop, bool tmux_answered, microseconds now);
void loop_watch_link(struct loop *loop, microseconds now);
microseconds loop_watch_deadline(const struct loop *loop);
