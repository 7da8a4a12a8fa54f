/*
 * How many steps each tile is from one goal. A search that fails has looked at all that it may, so
 * a crowd that cannot reach the player would pay that for each enemy; one flood answers them all.
 */
#pragma once

#include "game/level.h"

struct world;

enum { FLOOD_UNREACHED = UINT16_MAX };

struct flood {
    bool current;
    uint16_t steps[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT]; /* straight ones; or FLOOD_UNREACHED */
    uint16_t queue[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT];
};

/* Over all from which an enemy could walk to the goal now, whoever stands there. */
void flood_fill(struct world *world, int goal);

/* Call whenever a tile may have become walkable, or ceased to be. */
static inline void flood_forget(struct flood *flood)
{
    flood->current = false;
}

static inline int flood_steps(const struct flood *flood, int tile)
{
    return flood->current ? flood->steps[tile] : FLOOD_UNREACHED;
}

/* Its goal, or -1. All the rest follows from that and the world. */
static inline int flood_goal(const struct flood *flood)
{
    return flood->current ? flood->queue[0] : -1;
}

/* From a tile that it has reached, other than the goal: the direction of a step nearer. */
int flood_direction(const struct world *world, int tile);
