/* Where an enemy can step, and the next few steps of its way to a goal. */
#pragma once

#include "game/world.h"

/* Of each step in `mind.route`. */
enum { ROUTE_BITS = 3 };

/* What entering a tile costs beyond the step, whoever stands there; or PATH_BLOCKED. */
int planner_penalty(const struct world *world, int index);

/* As far as heights go. A step that is on its way nowhere drops only what it could climb back. */
bool planner_can_step(const struct world *world, const struct actor *actor, int direction,
                      fixed drop);

/* Finds the way to a tile by A*, or from far off by the flood; false if there is none. */
bool planner_find_route(struct world *world, struct actor *actor, int goal);
