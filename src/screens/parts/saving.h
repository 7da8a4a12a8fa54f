/* Saving the run in play, saying whether that worked, and asking before it is thrown away. */
#pragma once

#include "screens/screen.h"

/* Writes the run out now, to a new file if it has had none. */
void saving_try(const struct services *services, struct run *run);

/* Says so, and why, if the last write failed. */
void saving_add_warning(const struct run *run, struct page *page);

/*
 * Call before leaving a run, which may be NULL. If it would be lost, this asks the player and is
 * false. Should they leave all the same, the row `choice` is chosen again; or with 0, the game
 * quits.
 */
bool saving_may_leave(struct services *services, struct run *run, int choice);
