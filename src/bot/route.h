/* The bot's way to its goal, and the steering along it. */
#pragma once

#include "bot/goal.h"
#include "bot/intent.h"

enum { ROUTE_LIMIT = 64 };

struct bot_route {
    struct errand errand;
    struct goal goal;
    int planned_at; /* a tick */
    int health;
    bool had_pickup;
    bool waiting;     /* for a floor to come level */
    int blocked_tile; /* the next tile of the way with a barrel or secret wall on it, or NO_TILE */
    int length, reached;
    int tiles[ROUTE_LIMIT]; /* the first of the way, from where it began */
    struct point waypoint;
    int steered_at;
    struct path_search search;
};

void route_start(struct bot_route *route, const struct world *world, enum errand_kind kind);

/* Gives up the way that it has, if this is another errand. */
void route_send(struct bot_route *route, struct errand errand);

/* Whether it has looked for a way, and found none. */
static inline bool route_is_lost(const struct bot_route *route)
{
    return route->length > 0 && route->goal.tile == NO_TILE;
}

/* Call at every tick. */
void route_watch(struct bot_route *route, const struct world *world, const struct player *player);

/* Walking on. Its target is a quarry or barrel that is to be shot once it is in sight. */
struct intent route_follow(struct bot_route *route, const struct world *world,
                           const struct player *player, struct stance stance);
