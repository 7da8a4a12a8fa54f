/* Bounds the database, so that there is always room for another score. */
#pragma once

#include "scores/database.h"

struct room {
    int64_t journal_bytes;
    int past_runs; /* remembered as submitted, though not on a board */
};

struct room_limits {
    struct room source, all;
};

extern const struct room_limits room_limits;

/*
 * Call it in the transaction that entered a run from `source`. Whoever holds most gives up their
 * largest journals, and the oldest past runs are forgotten. No entry is removed.
 */
void room_make(struct database *database, const char *source, const struct room_limits *limits);
