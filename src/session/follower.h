/* Plays a journal while it is being written, from its records as they come. */
#pragma once

#include "session/playback.h"

/* Starts zeroed. It holds only the records that it has yet to play. */
struct follower {
    struct playback playback; /* with no journal; its simulation is NULL until a record comes */
    enum {
        FOLLOWER_NEEDS_HEADER,
        FOLLOWER_NEEDS_TUNING,
        FOLLOWER_NEEDS_LEVEL,
        FOLLOWER_PLAYING
    } stage;
    struct buffer waiting; /* whole records */
    size_t offset;         /* of the next in `waiting` */
    struct buffer in_hand; /* the record of commands that is being played */
    struct buffer level_text;
    struct header newest; /* of those added, with the version as of the last record */
    int ticks_waiting;
};

void follower_free(struct follower *follower);

/*
 * A header begins another journal. After its tuning and any upgrade, any checkpoint may be first.
 */
void follower_add(struct follower *follower, struct record record);

/* One tick. REPLAY_ENDED if none has come yet. */
enum replay_step follower_step(struct follower *follower, struct problem *problem);

/* Forgets the records that wait. The world stays, until another journal replaces it. */
void follower_restart(struct follower *follower);

/* NULL until a level has begun. */
const struct simulation *follower_simulation(const struct follower *follower);
