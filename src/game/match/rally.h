/*
 * Keeps a co-op party from being split for good. A level is checked for one player, so whoever
 * last changed it stands where it can still be won; and so does anyone who has a way to them, or
 * from them. The rest are cut off, and are teleported there.
 */
#pragma once

#include "game/world.h"

/* Makes `who` the leader, if they are a player and the world's channels are no longer `before`. */
static inline void rally_credit(struct world *world, entity who, uint32_t before)
{
    if (world->channels != before && entity_is_player(who))
        world->match.rally.leader = entity_seat(who);
}

/* Puts a player with the party. */
void rally_place(struct world *world, struct player *player);

void rally_tick(struct world *world);
