/* Turns a connection away before any key exchange, in words that its client shows. */
#pragma once

#include "base/clock.h"

enum { REFUSALS_HELD = 64 };

/*
 * Closing a socket that the client is still writing to resets it, and the words are lost. So the
 * latest few are held open for a moment. A zeroed set is empty.
 */
struct refusals {
    struct {
        int socket;
        microseconds until;
    } held[REFUSALS_HELD];
    int oldest, count;
};

/* Takes over `client`. */
void refusals_add(struct refusals *refusals, int client, const char *reason, microseconds now);

/* Closes those whose time has come, and returns when the next one's will; or NEVER. */
microseconds refusals_expire(struct refusals *refusals, microseconds now);
