/* The player of a match through whose eyes a cast is made. */
#pragma once

#include "cast/plan.h"
#include "journal/roster.h"
#include "session/replay.h"

/* The seat of the player of that name, in any case; or -1. */
int cast_follow_seat(const struct roster *roster, const char *name);

/* Refuses a name that nobody has during the span. The replay is at its start, and is left there. */
bool cast_follow_check(struct replay *replay, const struct cast_plan *plan,
                       struct problem *problem);
