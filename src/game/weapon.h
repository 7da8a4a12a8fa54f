/* The player's weapons: choosing, raising and firing them. */
#pragma once

#include "game/world.h"

/* Whether the player has it, and the ammunition for a shot. */
bool weapon_is_loaded(const struct world *world, const struct player *player, enum weapon weapon);

void weapon_raise(struct world *world, struct player *player, enum weapon weapon);
void weapon_tick(struct world *world, struct player *player, struct command command);
