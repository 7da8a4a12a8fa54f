/* Where a player can get to, picking up keys and firing channels on the way. */
#pragma once

#include "content/level/sectors.h"
#include "game/path.h"

struct reach {
    /* For each tile: whether it can be stood on, its switch or exit touched, or its enemy shot. */
    bool *tiles;
    int trap;     /* a tile where a game that could have been won is lost; or NO_TILE */
    int cut_off;  /* one where a player leaves a friend at the start with no way on; or NO_TILE */
    bool gave_up; /* there were too many situations to follow them all */
};

/* From the first start to an exit. The caller frees `tiles`. */
struct reach level_explore(const struct level *level, enum skill skill, bool through_secrets);

/* The same from one start to another, by their numbers, as a deathmatch has the level: with every
 * key in hand and every channel fired. */
struct reach level_explore_between(const struct sector_map *map, int from, int to);
