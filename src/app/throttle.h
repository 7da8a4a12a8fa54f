/* Bounds the work that input can cause, far above what a person's hands ask for. */
#pragma once

#include "input/decoder.h"

/* Each has an allowance of its own, so that a flood of one does not shut out another. */
enum throttled {
    THROTTLE_READS,
    THROTTLE_KEYS,
    THROTTLE_RELEASES,
    THROTTLE_PASTE,
    THROTTLE_REDRAWS, /* frames while time does not run */
    THROTTLE_COUNT
};

/* All zeros is a fresh one. */
struct throttle {
    microseconds spent_until[THROTTLE_COUNT];
};

/* When the next is allowed: a time in the past, unless a whole burst has just been spent. */
microseconds throttle_ready_at(const struct throttle *throttle, enum throttled what);

/* Counts one that took `work`. The more it took, the fewer are allowed. */
void throttle_spend(struct throttle *throttle, enum throttled what, microseconds now,
                    microseconds work);

/* What a key, or anything else that the player causes, counts as. */
enum throttled throttle_kind(enum input_type type);
