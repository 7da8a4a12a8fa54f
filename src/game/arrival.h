/* Coming out of nowhere: a player by a teleporter, or an enemy that a channel brings. */
#pragma once

#include "game/world.h"

/* Each takes the nearest free floor, so that nobody can block it. With none, it does nothing. */
void arrival_teleport(struct world *world, struct player *player,
                      const struct floor_effect *effect);
void arrival_summon(struct world *world, struct actor *absent);
