/* Where the bot goes next: supplies, then the exit, then whatever may open the way to it. */
#pragma once

#include "game/world.h"

struct goal {
    int tile;    /* NO_TILE if nothing is left to do */
    int quarry;  /* an actor there that must die, or NO_ACTOR */
    int wall;    /* the switch or exit beside it, or NO_TILE */
    bool urgent; /* supplies worth breaking off a fight for */
};

/* Leaves in `search` the way from `start` to the goal. A `peaceful` bot only seeks the exit. */
struct goal goal_choose(const struct world *world, const struct player *player,
                        struct path_search *search, int start, bool peaceful);
