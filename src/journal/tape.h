/* Feeds a journal's records to a simulation, and checks each claim that they make about it. */
#pragma once

#include "base/clock.h"
#include "journal/outline.h"
#include "journal/replay.h"
#include "journal/simulation.h"

struct tape {
    const struct outline *outline;
    struct simulation *simulation;
    size_t offset;
    struct codec commands; /* the rest of the record in hand */
    struct streak streak;  /* and the ticks left of the command in hand */
};

/* Starts the simulation on a chapter, trusting its checkpoint. */
bool tape_cue(struct tape *tape, int chapter, struct problem *problem);

enum replay_step tape_step(struct tape *tape, struct problem *problem);

/*
 * Steps until the run has lasted `ticks`. A level can be made so that its ticks are very slow, so
 * this gives up as soon as it is on course to take more CPU time than `allowance`, which may be
 * NEVER.
 */
bool tape_wind(struct tape *tape, int ticks, microseconds allowance, struct problem *problem);

/* Through the last record, however long it takes. */
bool tape_finish(struct tape *tape, struct problem *problem);

/* Re-simulates a whole journal, and gives where it ends. */
bool tape_verify(const struct outline *outline, microseconds allowance, struct mark *end,
                 struct problem *problem);
