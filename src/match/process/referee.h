/* Runs a match and those that follow it: levels, interludes and journals. It has no clock. */
#pragma once

#include "match/process/seating.h"
#include "session/run.h"
#include "session/simulation.h"

struct referee {
    struct match_terms terms;
    struct assets *assets;
    struct run *run;
    int journals;  /* begun so far: each deathmatch has its own, as has a party's retry */
    bool archives; /* they go to the account's folder */
    struct seating seating;
    int interlude_ticks; /* that have passed */
    bool over;           /* nothing more will be played, for `reason` */
    struct problem reason;
};

/* `referee` starts zeroed but for `archives`. Call referee_end whatever the result. */
bool referee_begin(struct referee *referee, const struct match_terms *terms,
                   struct problem *problem);
void referee_end(struct referee *referee);

/*
 * The first half of a tick: goes on from an interlude, and settles the seats. True if play is on.
 */
bool referee_prepare(struct referee *referee);

/* The second half, while play is on. Gives the commands that were played. */
void referee_play(struct referee *referee, struct command commands[WORLD_PLAYER_LIMIT]);

bool referee_is_playing(const struct referee *referee);
int referee_interlude_left(const struct referee *referee);

static inline const struct simulation *referee_simulation(const struct referee *referee)
{
    return run_simulation(referee->run);
}
