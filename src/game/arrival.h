/* Coming out of nowhere: a player by a teleporter or into a match, or an enemy that a channel
 * brings. */
#pragma once

#include "game/world.h"

/* Whether a tile is floor that one can be put down on, and that does nothing to them. */
bool arrival_is_firm(const struct world *world, int tile);

/* Whether no enemy, and no player but `comer`, is on or next to it. `comer` may be NULL. */
bool arrival_is_vacant(const struct world *world, int tile, const struct player *comer);

/* No shot looks back to where they were before. */
void arrival_place(struct world *world, struct player *player, struct point position, angle facing);

/* The same, on the nearest free floor; with none, at `place` all the same. */
void arrival_place_near(struct world *world, struct player *player, struct point place,
                        angle facing);

/* Each takes the nearest free floor, so that nobody can block it. With none, it does nothing. */
void arrival_teleport(struct world *world, struct player *player,
                      const struct floor_effect *effect);
void arrival_summon(struct world *world, struct actor *absent);
