/* A run's world with its level and tuning. Live play and playback both move it by these calls. */
#pragma once

#include "journal/format.h"

/* Large, and mostly never touched: make it with memory_new. */
struct simulation {
    struct header header;
    struct checkpoint
        checkpoint; /* of the level in play; its text is not the simulation's to free */
    int ticks;      /* of the run */
    int edition;
    struct tuning tuning;
    struct level level;
    struct world world;
};

/* On failure the old tuning stays. */
bool simulation_tune(struct simulation *simulation, struct source text, struct problem *problem);

/* Starts a level; with CAUSE_BEGIN, from the level's own kit. On failure the old world stays. */
bool simulation_enter(struct simulation *simulation, struct checkpoint checkpoint,
                      struct problem *problem);

void simulation_tick(struct simulation *simulation, struct command command);
enum run_result simulation_result(const struct simulation *simulation);

/* With all but `time`, `ranked` and `touched`, which the rules do not decide. */
struct mark simulation_mark(const struct simulation *simulation);
