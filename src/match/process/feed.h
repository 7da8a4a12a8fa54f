/*
 * Sends a match's journal to each game at that game's own pace. One that keeps up is live, and gets
 * each tick as it is played. Any other is sent the journal itself, a piece at a time, so that no
 * more than a piece is ever held for it.
 */
#pragma once

#include "base/buffer.h"
#include "session/run.h"

enum { FEED_PIECE_SIZE = 32 << 10 };

/* Starts zeroed, and again for each journal. */
struct feed {
    size_t read;          /* bytes of the journal that have been looked at */
    size_t opening;       /* where its header and tuning end */
    size_t upgrade;       /* where its last upgrade begins, or 0 */
    size_t level_upgrade; /* the same, as of its last checkpoint */
    size_t level;         /* where its last checkpoint begins */
};

/* A game's place in it. It also starts zeroed for each journal. */
struct feed_cursor {
    bool live;
    size_t offset; /* if not, where it goes on from; 0 before the opening */
};

/* Adds to `news` the journal's new records, but for commands: live games have had those. */
void feed_read(struct feed *feed, const struct run *run, struct buffer *news);

/* After feed_read: moves a game between live and not, by how much of `out` it has yet to take. */
void feed_pace(const struct feed *feed, struct run *run, struct feed_cursor *cursor,
               struct buffer *out);
