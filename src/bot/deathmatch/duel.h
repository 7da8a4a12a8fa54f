/* How a deathmatch bot fights one opponent: its aim, its weapon and its footwork. */
#pragma once

#include "bot/deathmatch/recall.h"
#include "bot/intent.h"

/* What it has to go by at one moment. */
struct bot_moment {
    const struct world *world;
    const struct player *player;
    const struct talent *talent;
    struct stance stance;
};

/* Starts zeroed, but for `random`. */
struct duel {
    struct random random;
    int phase_until;        /* a tick; the next four are drawn anew then */
    int side;               /* of its strafing: 1 to the right, -1 to the left, or 0 */
    int wobble;             /* of its aim, for now */
    bool shooting, lobbing; /* it is in the mood to */
};

/* Facing the foe. `walking` is the way to them, or to what is worth leaving them for. */
struct intent duel_intent(struct duel *duel, const struct bot_moment *now,
                          const struct contact *foe, struct intent walking, bool leaving);

/* The slot of the weapon to change to for a foe at that distance, or 0. */
int duel_weapon(const struct world *world, const struct player *player, fixed distance);
