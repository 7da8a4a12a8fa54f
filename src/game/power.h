/* Power-ups: what they do to damage, and how they run out. */
#pragma once

#include "game/world.h"

void powers_tick(struct world *world, struct player *player);

/* What becomes of `damage` when the player deals it, and when they take it. */
int powers_dealt(const struct world *world, const struct player *player, int damage);
int powers_taken(const struct world *world, const struct player *player, int damage);

static inline bool power_is_fading(const struct world *world, const struct player *player,
                                   enum power power)
{
    int left = player->power_ticks[power];
    return left > 0 && left <= world->tuning->powers[power].warning_ticks;
}
