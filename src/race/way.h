/*
 * How much of a level is left, whichever way a player takes: the steps of the shortest walk to each
 * key and switch that they still need, and then to the end. A ghost's play shows which are needed,
 * where they are and in what order.
 */
#pragma once

#include "content/level/distance.h"
#include "game/world.h"

/* All that decides how much is left. */
struct whereabouts {
    int tile, keys;
    uint32_t channels;
};

struct whereabouts whereabouts_of(const struct world *world);

struct milestone {
    struct whereabouts gain; /* where, and what is new there; nothing, for the end */
    int *distances;          /* to it, by tile; NULL if it is not needed */
};

/* Starts zeroed. */
struct way {
    int start;
    int count;
    struct milestone milestones[LOCK_COUNT + LEVEL_CHANNEL_LIMIT + 1];
};

/* Call for each change in the ghost's whereabouts, in order. */
void way_learn(struct way *way, struct whereabouts before, struct whereabouts after);

/* Then call this, with the ghost's world where it ends. */
void way_finish(struct way *way, const struct world *end);

/* In steps; or DISTANCE_UNKNOWN, as in a secret place that the ghost never found. */
int way_left(const struct way *way, struct whereabouts whereabouts);

void way_free(struct way *way);
