/* A deathmatch: what it makes of a level, where its players appear, and when it is over. */
#pragma once

#include "game/world.h"

/* Whether a level's things of that kind are placed. Enemies, keys and loot are not. */
bool deathmatch_admits(enum kind kind);

/* Leaves the level as it is once won: every channel fired, and its floors at rest. */
void deathmatch_open_level(struct world *world);

/* Puts a player on a start, with the key to every door. */
void deathmatch_place(struct world *world, struct player *player);

/* Ends it, if its score or its time has been reached. */
void deathmatch_judge(struct world *world);
