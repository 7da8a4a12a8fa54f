/* The keys that are down, on a terminal that reports releases. */
#pragma once

#include "input/bindings.h"

enum { HELD_LIMIT = 16 };

struct held_key {
    uint32_t key;
    enum action action;
    microseconds since, until;
};

/* In the order of their presses. */
struct held {
    struct held_key keys[HELD_LIMIT];
    int count;
};

/* Takes in a press, a repeat or a release. */
void held_follow(struct held *held, enum action action, const struct input *input);

/* The key pressed last of those that are down for either action, or NULL. */
const struct held_key *held_latest(const struct held *held, enum action one, enum action other,
                                   microseconds now);
