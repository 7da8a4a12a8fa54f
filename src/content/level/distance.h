/* How far a player has to walk, with stairs, drops, lifts and teleporters as they allow. */
#pragma once

#include "game/level.h"

enum { DISTANCE_UNKNOWN = -1 };

struct level_walk {
    enum skill skill;
    struct door_access access;
    int from, to; /* tiles */
};

/*
 * For each tile that can be reached from the walk's start, the steps from there to its end; for
 * others, DISTANCE_UNKNOWN. The caller frees them.
 */
int *level_distances(const struct level *level, struct level_walk walk);
