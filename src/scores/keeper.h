/* Answers one request about the leaderboard. All that it trusts comes in `struct keeper`. */
#pragma once

#include "base/clock.h"
#include "scores/protocol.h"

struct keeper {
    const char *path;
    const char *source;
    bool shared;                 /* refuses the bot's runs, and removes no entry */
    bool hosted;                 /* shares the places out among sources, and logs each submission */
    bool make_parents;           /* of `path`, when there is something to write */
    microseconds patience;       /* for another keeper's lock */
    microseconds lock_limit;     /* on its own, past which it is killed; 0 for none */
    microseconds (*clock)(void); /* Unix time */
};

/* The database is closed before the reply is written, so a slow reader holds no lock. */
enum verdict keeper_serve(const struct keeper *keeper, FILE *in, FILE *out);
