/* The keys that are down, on a terminal that reports releases. */
#pragma once

#include "input/bindings.h"

enum { HELD_LIMIT = 16 };

struct held_key {
    uint32_t key;
    enum action action;
    microseconds since, released; /* the second is NEVER while it is down */
};

/* In the order of their presses. */
struct held {
    struct held_key keys[HELD_LIMIT];
    int count;
};

/*
 * Takes in a press, a repeat or a release. True if a finger has just come down: some terminals
 * send a repeat as a press, or as a release and a press.
 */
bool held_follow(struct held *held, enum action action, const struct input *input);

/* `key` came with no promise of a release, so lets go of the keys that will have none either. */
void held_doubt(struct held *held, uint32_t key);

/* The key pressed last of those that are down for either action, or NULL. */
const struct held_key *held_latest(const struct held *held, enum action one, enum action other,
                                   microseconds now);
