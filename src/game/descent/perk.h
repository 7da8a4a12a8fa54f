/* What the perks do in play. Those that only change a number are in floor_tuning.c. */
#pragma once

#include "game/beam.h"
#include "game/damage.h"

/* The descent has one player. */
static inline int perk_rank(const struct world *world, enum perk perk)
{
    return world->players[0].carry.belongings.ranks[perk];
}

static inline const struct perk_tuning *perk_tuning(const struct world *world, enum perk perk)
{
    return &world->tuning->descent.perks[perk];
}

/* At the rank that the player holds; so 0 without it. */
static inline int perk_amount(const struct world *world, enum perk perk)
{
    return perk_tuning(world, perk)->amount * perk_rank(world, perk);
}

/* The nearest living fighter in sight of `from` and within `range`, but for `from`; or NULL. */
struct actor *perks_find_neighbour(struct world *world, const struct actor *from, fixed range);

/* The player's `shot` has dealt `blow` to `victim`. */
void perks_follow_hit(struct world *world, struct shot shot, struct blow blow,
                      struct actor *victim);

/* The player's health has run out. It may come back. */
void perks_avert_death(struct world *world, struct player *player);

/* What follows from kills, fires, wounds and whatever lies about. */
void perks_tick(struct world *world, struct player *player);
