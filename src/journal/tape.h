/* Feeds a journal's records to a simulation, and checks each claim that they make about it. */
#pragma once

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
bool tape_finish(struct tape *tape, struct problem *problem);
