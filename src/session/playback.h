/* Feeds a journal's records to a simulation, and checks each claim that they make about it. */
#pragma once

#include "base/clock.h"
#include "journal/commands.h"
#include "journal/journal.h"
#include "session/replay.h"
#include "session/simulation.h"

struct playback {
    const struct journal *journal;
    struct simulation *simulation;
    size_t offset;
    struct codec commands; /* the rest of the record in hand */
    struct streak streak;  /* and the ticks left of the command in hand */
};

/* Starts the simulation on a segment, trusting its checkpoint. */
bool playback_start(struct playback *playback, int segment, struct problem *problem);

enum replay_step playback_step(struct playback *playback, struct problem *problem);

/*
 * Steps until the run has lasted `ticks`. A level can be made so that its ticks are very slow, so
 * this gives up as soon as it is on course to take more CPU time than `allowance`, which may be
 * NEVER.
 */
bool playback_advance(struct playback *playback, int ticks, microseconds allowance,
                      struct problem *problem);

/* Through the last record, however long it takes. */
bool playback_finish(struct playback *playback, struct problem *problem);

/* Re-simulates a whole journal, and gives where it ends. */
bool playback_verify(const struct journal *journal, microseconds allowance, struct mark *end,
                     struct problem *problem);
