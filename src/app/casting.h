/* Plays a replay with no terminal and no clock, and writes what its screen shows to a cast. */
#pragma once

#include "app/stack.h"
#include "cast/plan.h"

/* The services are open, and the stack is empty. */
bool casting_run(struct screen_stack *stack, struct services *services, const char *journal,
                 const struct cast_plan *plan, struct problem *problem);
