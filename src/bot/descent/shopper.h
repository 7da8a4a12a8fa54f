/* What the bot buys between floors, and what it does with it. */
#pragma once

#include "game/descent/shop.h"

/* A basket: first aid if it is badly hurt, then whatever it can pay for, in the shop's order. */
int shopper_choose(const struct shop *shop, const struct carry *carry);

/* `command`, with the knife or a grenade where a perk makes that the better weapon. */
struct command shopper_use_perks(const struct world *world, const struct player *player,
                                 struct command command);
