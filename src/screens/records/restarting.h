/* Going back to the start of the level in play, in a new run. */
#pragma once

#include "screens/screen.h"

/* Whether that keeps a ranked run's rank, since the level is its first. */
bool restarting_is_ranked(const struct run *run);

/* Asks first if a ranked run has something to lose. `choice` is as for saving_may_leave. */
void restarting_request(struct services *services, struct run *run, int choice);

/* At once. The old run is deleted, or stays under Continue. */
void restarting_replace(struct services *services, struct run *run);
void restarting_keep(struct services *services, struct run *run, int choice);

/* Whether the results of its level should offer it: the player is there to better their figures. */
bool restarting_suits_results(const struct services *services, const struct run *run);
