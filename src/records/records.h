/* A profile's records: the levels that it has reached, its bests and its ghosts. */
#pragma once

#include "profile/profile.h"
#include "records/bests.h"

/*
 * With the levels that its saved runs have reached, which are stored so as to outlast those runs.
 * On failure `out` has all that could be found.
 */
bool records_read(const struct profile *profile, struct bests *out, struct problem *problem);

/* Notes that the player has been told of the damage in `bests`. */
void records_accept_damage(const struct profile *profile, struct bests bests);

/* Call before a run is closed and saves are pruned. */
void records_settle(const struct profile *profile, struct run *run);

/* What leaving a level did to the records. */
struct level_news {
    bool counts;
    struct level_result result;
    struct level_result before; /* the bests until now, on this design */
    unsigned bettered;          /* bits of BEST_TIME and the like */
    bool damaged;               /* the log has damage of which the player has not been told */
    struct problem failure;     /* empty unless something could not be stored */
};

/* For a run at any point, any number of times. Only one that stands at an exit has news. */
struct level_news records_note(const struct profile *profile, struct run *run);

/* A campaign level as this build has it, and its digest. */
struct source records_level(int number);
uint64_t records_design(int number);
