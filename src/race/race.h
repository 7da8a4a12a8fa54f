/* Whom a player races, level after level: their own ghosts, or a run from the leaderboard. */
#pragma once

#include "race/ghost.h"
#include "records/ghost_file.h"

struct race;

/* Each of these two fails unless there is a ghost for its first level as `assets` have it. */
struct race *race_own_best(const struct profile *profile, struct level_choice level,
                           struct assets *assets, struct problem *problem);

/* Takes `journal.bytes`, even on failure. */
struct race *race_entry(struct text journal, const char *name, struct assets *assets,
                        struct problem *problem);

void race_free(struct race *race);

/* For the player's run, with the seed and skill of the first ghost. */
struct run_plan race_plan(const struct race *race);

/* Whether a run of its course has the same levels, which another seed may not give. */
bool race_suits(const struct race *race, const struct run *run);

/* Call whenever the run's world is replaced. If that level has no ghost, `problem` says why. */
bool race_enter(struct race *race, const struct run *run, struct problem *problem);

/* NULL if the level in play has none. */
struct ghost *race_ghost(const struct race *race);

/* "Your ghost", or "Ghost of" and a name. */
const char *race_label(const struct race *race);
