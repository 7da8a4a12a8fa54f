/* What journals show of a player's own campaign: not the bot's play, and none on changed data. */
#pragma once

#include "journal/journal.h"

/* Whether the plan is one that could count, whatever its data. */
bool evidence_may_count(const struct run_plan *plan);

/* Whether all of the journal counts. An earlier release's data is not changed data. */
bool evidence_counts(const struct journal *journal);

/* The levels of `known`, and those that the saved runs in a directory have reached: a bit each. */
unsigned evidence_reached_in(const char *directory, unsigned known);
