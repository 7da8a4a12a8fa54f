/*
 * Many guests' 80x24 terminals, which are read as fast as they are drawn on, and only count frames.
 */
#pragma once

#include "support/home.h"

enum { MOST_TERMINALS = 500 };

enum terminal_habit {
    HABIT_TURN,  /* holds a turn key, and taps fire twice a second */
    HABIT_WATCH, /* types nothing */
    HABIT_STALL, /* does not even read */
    HABIT_FLOOD, /* types as fast as the pty takes it */
};

struct guest_terminal {
    pid_t pid;
    int descriptor; /* -1 once the program has ended */
    enum terminal_habit habit;
    int matched; /* bytes of the query seen so far */
    int pending; /* bytes since the last query */
    int frames;
    microseconds framed_at, longest_gap;
};

struct terminals {
    struct guest_terminal each[MOST_TERMINALS];
    int count;
    microseconds counted_from;
};

/* Of those that turn or watch, since the counts began. */
struct frame_rates {
    double mean, slowest;
    microseconds longest_gap;
};

struct guest_terminal *terminals_add(struct terminals *terminals, struct home *home,
                                     const char *const *argv, const char *const *changes,
                                     enum terminal_habit habit);

/* Fails if the program of one that turns or watches ends. */
void terminals_serve(struct terminals *terminals, microseconds duration);

void terminals_begin_counts(struct terminals *terminals);
struct frame_rates terminals_rates(const struct terminals *terminals);

/* Kills their programs. */
void terminals_end(struct terminals *terminals);
