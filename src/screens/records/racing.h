/*
 * A race on screen. It goes on through a run's levels, and through the runs that retry them. With
 * no race, each of these but the first does nothing.
 */
#pragma once

#include "race/race.h"
#include "screens/screen.h"

/* Starts the run to race in. It takes `race`, and fails if that is NULL. */
bool racing_start(struct services *services, struct race *race, struct problem *problem);

/* For a run that is about to replace the one in play. On other levels, the race ends. */
void racing_hand_over(struct services *services, const struct run *run);

/* Call once the playfield has entered a level; after each tick; and as a run is closed. */
void racing_enter(struct services *services);
void racing_follow(struct services *services);
void racing_leave(struct services *services, const struct run *run);

/* At an exit: the ghost's time, and the gap. */
void racing_add_result(const struct services *services, struct page *page);
