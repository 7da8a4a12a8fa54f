/*
 * How enemies get about. Each holds the tile that it stands on and the one that it is stepping
 * to, and walks from middle to middle, so two can never wedge in a doorway or orbit a goal.
 */
#pragma once

#include "game/world.h"

enum walk_result { WALK_GOING, WALK_ARRIVED, WALK_NO_WAY };

/* Goes on with the step in hand. False if there is none. */
bool walk_continue(struct world *world, struct actor *actor, fixed speed);

/* For one that is not stepping: starts the next step of the way to a place, or waits its turn. */
enum walk_result walk_toward(struct world *world, struct actor *actor, struct point place);

/* Starts a step in one of the PATH_DIRECTIONS, if that is onto free floor. */
bool walk_aside(struct world *world, struct actor *actor, int direction);

/* One tick of strolling about `mind.goal`. */
void walk_patrol(struct world *world, struct actor *actor, fixed speed);

/* Puts it anywhere on a tile that no other holds. Its next step is to the middle of that. */
void walk_displace(struct world *world, struct actor *actor, struct point place);

/* Gives up the tiles that it holds. */
void walk_release(struct world *world, const struct actor *actor);
