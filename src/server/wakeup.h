/* Turns signals into a descriptor that poll can wait on. */
#pragma once

#include <stdbool.h>

struct wakeups {
    bool stop;   /* SIGTERM or SIGINT */
    bool reload; /* SIGHUP */
    bool child;  /* SIGCHLD */
};

/* Returns the descriptor, or -1. */
int wakeup_start(void);

/* Gives the signals their default actions again. */
void wakeup_end(void);

struct wakeups wakeup_take(void);
