/* Lets others on the account watch a solo run, through a copy of its journal in the lobby. */
#pragma once

#include "session/run.h"

struct broadcast;

/*
 * Call it after each tick of the run, with `*broadcast` NULL at first. The player is listed under
 * `name`; NULL keeps them unseen. It costs next to nothing between the journal's writes.
 */
void broadcast_follow(struct broadcast **broadcast, const struct run *run, const char *name);

/* When the run is closed. `*broadcast` may be NULL, and becomes so. */
void broadcast_end(struct broadcast **broadcast);
