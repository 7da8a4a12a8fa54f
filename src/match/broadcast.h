/* Lets others on the account watch a solo run, through a copy of its journal in the lobby. */
#pragma once

#include "profile/profile.h"

struct broadcast;

/*
 * Call it after each tick of the run, with `*broadcast` NULL at first. It begins and ends by the
 * profile's setting, and costs next to nothing between the journal's writes.
 */
void broadcast_follow(struct broadcast **broadcast, const struct run *run,
                      const struct profile *profile);

/* When the run is closed. `*broadcast` may be NULL, and becomes so. */
void broadcast_end(struct broadcast **broadcast);
