/* What a co-op bot does for its friends. The fighting is the solo bot's. */
#pragma once

#include "bot/route.h"

/* Starts zeroed. */
struct party {
    int decided_at; /* a tick */
    unsigned people;
    struct errand errand;
    bool content;                              /* to stand where it is */
    int bound_for;                             /* the seat that the errand leads to, if it does */
    int unreachable_until[WORLD_PLAYER_LIMIT]; /* ticks */
};

/* Call once a tick. `people` has a bit for each seat that a person holds. */
void party_direct(struct party *party, const struct world *world, int seat, unsigned people,
                  struct bot_route *route);

/* Stops beside one whom it is reviving, and does not rest in a friend, or in a person's view. */
void party_take_place(struct party *party, const struct world *world, const struct player *player,
                      struct intent *intent);
