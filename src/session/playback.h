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
    struct playback_aim {
        int from, to; /* in ticks of the run */
        microseconds allowance, spent;
    } aim;
};

/* Through the last record. */
enum { PLAYBACK_END = INT_MAX };

/* Starts the simulation on a segment, trusting its checkpoint. */
bool playback_start(struct playback *playback, int segment, struct problem *problem);

enum replay_step playback_step(struct playback *playback, struct problem *problem);

/*
 * The parts of a step, for records from elsewhere: take records until it has a tick, and play that.
 */
bool playback_has_tick(struct playback *playback);
bool playback_take(struct playback *playback, struct record record, struct problem *problem);
enum replay_step playback_tick(struct playback *playback, struct problem *problem);
bool playback_refuse_record(struct problem *problem);

/*
 * Sets the tick of the run for playback_work to reach. A level can be made so that its ticks are
 * very slow, so that gives up as soon as it is on course to take more CPU time than `allowance`,
 * which may be NEVER.
 */
void playback_aim(struct playback *playback, int ticks, microseconds allowance);

/* Steps for about `slice` of CPU time, which may be NEVER. REPLAY_ENDED once it has arrived. */
enum replay_step playback_work(struct playback *playback, microseconds slice,
                               struct problem *problem);
int playback_percent(const struct playback *playback);

/* Re-simulates a whole journal, and gives where it ends. */
bool playback_verify(const struct journal *journal, microseconds allowance, struct mark *end,
                     struct problem *problem);
