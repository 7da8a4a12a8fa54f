/* Whom the bot shoots, with what, and how it keeps from being hit. */
#pragma once

#include "bot/intent.h"
#include "game/world.h"

struct fight {
    bool wary;   /* it turns to any enemy that is awake and in sight, not only to those on screen */
    int foe;     /* NO_ACTOR if none */
    int seen_at; /* the tick at which it was last in sight */
    int looked_at, hit_at;
    int weapon;
    bool clear; /* nothing stands in the way of a shot */
    int side;   /* of the weave: 1 to the right, -1 to the left */
};

void fight_start(struct fight *fight, const struct world *world, bool wary);

/* Call at every tick. `quarry` is an actor to attack though it does no harm, or NO_ACTOR. */
void fight_watch(struct fight *fight, const struct world *world, const struct player *player,
                 int quarry);

/* Changes `walking` into fighting, if there is a foe. */
struct intent fight_intent(struct fight *fight, const struct world *world,
                           const struct player *player, struct stance stance,
                           struct intent walking);
