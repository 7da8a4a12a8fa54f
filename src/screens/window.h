/* What screens are told about the terminal. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

/* As it was at the last frame. */
struct window_facts {
    int columns, rows;
    bool key_releases;
    microseconds round_trip; /* 0 if it is not known */
};

/* Reasons to let go of the keys and pause. */
enum interruption {
    INTERRUPTED_BY_FOCUS,
    INTERRUPTED_BY_STALL,
    INTERRUPTED_BY_SUSPEND,
    INTERRUPTED_BY_SIZE,
};
