/* The flamethrower's cone, and the fires that it lights. */
#pragma once

#include "game/world.h"

/* Whether a flame that the player threw toward `aim` would touch a living actor. */
bool flame_touches(const struct world *world, const struct player *player,
                   const struct weapon_tuning *gun, angle aim, const struct actor *actor);

void flame_throw(struct world *world, const struct player *player, const struct weapon_tuning *gun,
                 angle aim);

void flame_ignite(struct world *world, struct actor *victim, entity thrower, int ticks);

/* For an actor that is on fire. */
void flame_burn(struct world *world, struct actor *actor);
void flame_burn_player(struct world *world, struct player *player);
