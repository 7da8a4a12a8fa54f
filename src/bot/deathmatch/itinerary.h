/* Where a deathmatch bot goes: for a pickup, after an opponent, or anywhere to look for one. */
#pragma once

#include "bot/deathmatch/depots.h"
#include "bot/deathmatch/recall.h"
#include "bot/route.h"

enum purpose { PURPOSE_ROAM, PURPOSE_HUNT, PURPOSE_FETCH };

struct trip {
    enum purpose purpose;
    int tile; /* NO_TILE once it is over */
    int worth;
    int depot; /* to fetch from */
};

struct itinerary {
    struct random random;
    struct depots depots;
    struct trip trip;
    int began_at, weighed_at;
    int hunts_from; /* a tick; after a hunt to where no way leads */
};

void itinerary_start(struct itinerary *itinerary, const struct talent *talent,
                     const struct world *world);

/* Sends `route` on the best trip. It forgets a `quarry` that it has looked for. */
void itinerary_steer(struct itinerary *itinerary, const struct world *world,
                     const struct player *player, struct lead *quarry, struct bot_route *route);

/* Whether the trip is worth going on with under fire: to heal, or for a better gun close by. */
bool itinerary_is_urgent(const struct itinerary *itinerary, const struct talent *talent,
                         const struct world *world, const struct player *player);
