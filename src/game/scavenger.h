/* The thieves that haul loose pickups to their nests. */
#pragma once

#include "game/world.h"

/* Call once every nest is in place. */
void scavenger_start(const struct world *world, struct actor *scavenger);

void scavenger_tick(struct world *world, struct actor *scavenger);

/* How much a scavenger wants a pickup. */
fixed scavenger_interest(const struct world *world, const struct actor *scavenger,
                         const struct actor *pickup);

/* From 0 to FIXED_ONE. */
fixed scavenger_fatigue(const struct world *world, const struct actor *scavenger);

/* Puts back on the floor all that a scavenger or nest holds. */
void scavenger_spill(struct world *world, struct actor *holder);
