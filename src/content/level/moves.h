/* What a player can do next that cannot be undone. For this folder alone. */
#pragma once

#include "content/level/region.h"
#include "game/world.h"

/* Where a player is, and all that they have done. */
struct situation {
    int tile;
    int keys;
    uint32_t channels;
    /* A bit for each key, and each thing with a channel. */
    uint32_t taken[LEVEL_SPAWN_LIMIT / 32 + 1];
};

enum { MOVE_LIMIT = 256 };

struct move_list {
    bool wins;      /* the goal is at hand */
    bool overflows; /* there are more moves than it holds */
    int count;
    struct situation results[MOVE_LIMIT];
};

struct move_finder {
    struct region region;
    int goal; /* a tile; NO_TILE for any exit */
    bool through_secrets;
    uint32_t reshaping;  /* the channels that shut doors or move floors */
    struct world *world; /* for lines of sight: only its floors are set, and every door is shut */
    bool *entered;       /* by sector; this and the next grow with each search */
    bool *reached;       /* by tile, for things, switches and exits */
};

/*
 * What only ever helps, such as a key, is all taken in one move, the first. A drop, a teleporter or
 * a channel that reshapes the level is a move of its own. The region is the situation's.
 */
void moves_find(struct move_finder *finder, const struct situation *now, struct move_list *moves);
