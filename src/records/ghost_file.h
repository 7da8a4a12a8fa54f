/* The fastest way through a level on a skill, kept as a journal of that level alone. */
#pragma once

#include "journal/journal.h"
#include "profile/profile.h"
#include "records/bests.h"

#define GHOST_FOLDER "ghosts"

/* A slower way through a level leaves no ghost, and nobody's can be raced. */
enum { GHOST_MINUTES = 30, GHOST_TICK_LIMIT = GHOST_MINUTES * 60 * TICKS_PER_SECOND };

/* The caller frees it. */
char *ghost_file_path(const struct profile *profile, struct level_choice level);
bool ghost_file_exists(const struct profile *profile, struct level_choice level);

/* Call journal_free whatever the result. */
bool ghost_file_read(const struct profile *profile, struct level_choice level, struct journal *out,
                     struct problem *problem);

/*
 * `run` stands at an exit, and `journal` is its own. That level is kept, unless a sound ghost of
 * the same design is as fast. The caller keeps other games out.
 */
bool ghost_file_offer(const struct profile *profile, const struct run *run,
                      const struct journal *journal, struct problem *problem);
