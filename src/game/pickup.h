/* Things that lie on the floor, and what they give. */
#pragma once

#include "game/world.h"

/* Puts a pickup on, or takes it off, the list of the tile at its position. */
void pickup_lay(struct world *world, struct actor *pickup);
void pickup_lift(struct world *world, struct actor *pickup);

/* A random place near `position`, on the same tile. */
struct point pickup_scatter(struct world *world, struct point position);

/* Does nothing for KIND_NONE. */
void pickup_drop(struct world *world, enum kind kind, struct point position);

/* Whether the player has room for it. */
bool pickup_is_wanted(const struct world *world, const struct player *player, enum kind kind);

/* The player takes what is in reach. */
void pickups_collect(struct world *world, struct player *player);
