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

/* Where a shot would find `who`. It looks back no farther than their last respawn or teleport. */
static inline struct spot trail_spot_seen(const struct world *world, const struct player *shooter,
                                          entity who)
{
    if (!entity_is_player(who))
        return (struct spot){world->actors[who].position, world->actors[who].height};
    const struct player *player = &world->players[entity_seat(who)];
    const struct trail *trail = &player->trail;
    int back = shooter->lag_ticks < trail->count ? shooter->lag_ticks : trail->count;
    return back == 0 ? (struct spot){player->position, player->height}
                     : trail->spots[(trail->count - back) % COMMAND_LAG_LIMIT];
}
