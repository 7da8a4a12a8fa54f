/* Where the bot goes next: supplies, then the exit, then whatever may open the way to it. */
#pragma once

#include "game/world.h"

enum errand_kind {
    ERRAND_FINISH, /* the level, with all the supplies that are worth their detour */
    ERRAND_CLEAR,  /* the same, once every enemy and coin in reach has been dealt with */
    ERRAND_LEAVE,  /* by the exit, and with no fight */
    ERRAND_FORAGE, /* for supplies within a few steps */
    ERRAND_REACH,  /* one tile; what lies on the floor plays no part */
};

struct errand {
    enum errand_kind kind;
    int tile;    /* to reach; with NO_TILE it stays where it is */
    bool urgent; /* it goes on even in a fight */
    bool modest; /* it leaves to people what only one can have, unless it is badly hurt */
};

struct goal {
    int tile;    /* NO_TILE if nothing is left to do */
    int quarry;  /* an actor there that must die, or NO_ACTOR */
    int wall;    /* the switch or exit beside it, or NO_TILE */
    bool urgent; /* supplies worth breaking off a fight for */
};

/* Leaves in `search` the way from `start` to the goal. */
struct goal goal_choose(const struct world *world, const struct player *player,
                        struct path_search *search, int start, struct errand errand);
