/* A run's world with its level and tuning. Live play and playback both move it by these calls. */
#pragma once

#include "journal/format.h"

/* Large, and mostly never touched: make it with memory_new. */
struct stage {
    struct header header;
    struct checkpoint checkpoint; /* of the level in play; its text is not the stage's to free */
    int ticks;                    /* of the run */
    int edition;
    struct tuning tuning;
    struct level level;
    struct world world;
};

/* On failure the old tuning stays. */
bool stage_tune(struct stage *stage, struct source text, struct problem *problem);

/* Starts a level; with CAUSE_BEGIN, from the level's own kit. On failure the old world stays. */
bool stage_enter(struct stage *stage, struct checkpoint checkpoint, struct problem *problem);

void stage_tick(struct stage *stage, struct command command);
enum run_result stage_result(const struct stage *stage);

/* With all but `time`, `ranked` and `touched`, which the rules do not decide. */
struct mark stage_mark(const struct stage *stage);
