/*
 * Brings a run back by re-simulating its journal, and takes that over from any game that still
 * holds it. The world may then stand at an exit, for run_advance. A finished journal opens too, for
 * run_retry. An older run ends its level under its own rules, and goes on under the current ones.
 */
#pragma once

#include "session/replay.h"

struct resumption;

/* The file is left alone until resumption_work returns REPLAY_ENDED. */
struct resumption *resumption_begin(const char *path, struct assets *assets,
                                    struct problem *problem);

/* Works for about `slice` of processor time. REPLAY_MOVED means that there is more to do. */
enum replay_step resumption_work(struct resumption *resumption, microseconds slice,
                                 struct problem *problem);
int resumption_percent(const struct resumption *resumption);

/* Frees it. Gives the run if the work has ended, and otherwise NULL. */
struct run *resumption_end(struct resumption *resumption);
