/* What special attacks put on the floor: marks, what bursts from them, and the pieces of a wave. */
#pragma once

#include "game/world.h"

enum {
    DEBRIS_REACH = FIXED_ONE * 3 / 5,
    DEBRIS_HEIGHT = FIXED_ONE / 5, /* of its middle, above its floor */
    DEBRIS_BURST_TICKS = TICKS_PER_SECOND / 3,
};

/*
 * Lays a harmless piece of the special attack that `maker` is making. NULL if that is not open
 * floor, or the world is full. A mark that is then given damage bursts when its time is up.
 */
struct actor *debris_lay(struct world *world, const struct actor *maker, enum kind kind,
                         struct point place, int ticks);

/* Whether it touches one who stands there. A step up or down is out of its reach. */
bool debris_touches(const struct actor *debris, struct point place, fixed feet, fixed margin);

/* The many pieces of one attack hurt a player once. */
void debris_hurt(struct world *world, struct player *victim, int damage, int attacker);

void debris_tick(struct world *world, struct actor *debris);
