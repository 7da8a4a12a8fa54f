/* What a player can do next that cannot be undone. For this folder alone. */
#pragma once

#include "content/level/region.h"
#include "game/world.h"

/* Where a player is, and all that they have done. */
struct situation {
    int tile;
    int keys;
    uint32_t channels;
    uint32_t
        taken[LEVEL_SPAWN_LIMIT / 32 + 1]; /* a bit for each key, and each thing with a channel */
};

enum { MOVE_LIMIT = 256 }; /* any more from one situation are not followed */

struct move_list {
    bool wins; /* the goal is at hand */
    int count;
    struct situation results[MOVE_LIMIT];
};

struct move_finder {
    struct region region;
    int goal; /* a tile; NO_TILE for any exit */
    enum skill skill;
    bool through_secrets;
    uint32_t reshaping;  /* the channels that shut doors or move floors */
    struct world *world; /* for lines of sight: only its floors are set, and every door is shut */
    bool *reached;       /* grows with each search */
};

/*
 * What only ever helps, such as a key, is all taken in one move, the first. A drop, a teleporter or
 * a channel that reshapes the level is a move of its own. The region is the situation's.
 */
void moves_find(struct move_finder *finder, const struct situation *now, struct move_list *moves);
