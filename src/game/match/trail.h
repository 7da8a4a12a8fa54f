/* A player sees the world late, so their shots look back to where the others stood then. */
#pragma once

#include "game/world.h"

/* Call as each tick begins, before anybody moves. */
static inline void trail_record(struct player *player)
{
    struct trail *trail = &player->trail;
    trail->spots[trail->count++ % COMMAND_LAG_LIMIT] =
        (struct spot){player->position, player->height};
}

/*
 * Of all the places where an opponent has stood within the shooter's round trip, and since their
 * last respawn or teleport, the one nearest the crosshair.
 */
struct spot trail_look_back(const struct world *world, const struct player *shooter,
                            const struct player *opponent);

/* Where a shot would find `who`. */
static inline struct spot trail_spot_seen(const struct world *world, const struct player *shooter,
                                          entity who)
{
    if (!entity_is_player(who))
        return (struct spot){world->actors[who].position, world->actors[who].height};
    const struct player *player = &world->players[entity_seat(who)];
    return shooter->lag_ticks == 0 ? (struct spot){player->position, player->height}
                                   : trail_look_back(world, shooter, player);
}
