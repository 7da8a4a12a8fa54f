/* What a bot reckons that its guns can do. */
#pragma once

#include "game/world.h"

struct victim {
    fixed distance, radius;
    int health, armour;
    bool opponent; /* a player */
};

/* With a loaded weapon, if all shots reach. Changing weapons and using ammunition count as time. */
int arms_ticks_to_kill(const struct world *world, const struct player *player, int weapon,
                       struct victim victim);

/* How far off a body's middle a shot may be aimed, and still hit. */
int arms_slack(const struct world *world, fixed distance, fixed radius, bool assisted);
