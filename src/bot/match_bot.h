/* A bot that takes a seat in a deathmatch or a co-op party, whichever the world is. */
#pragma once

#include "game/world.h"

struct match_bot;

/* The skill is that of its play in a deathmatch. In co-op it always does its best. */
struct match_bot *match_bot_create(enum skill skill, uint64_t seed);
void match_bot_free(struct match_bot *bot);

/*
 * Call once before each tick, whether it is alive or not; it notices a new level by itself. A bot
 * keeps to one seat. `people` has a bit for each seat that a person holds. The command's presence
 * is the caller's to fill in.
 */
struct command match_bot_command(struct match_bot *bot, const struct world *world, int seat,
                                 unsigned people);

/* At most six letters, and another for each seat. */
const char *match_bot_name(int seat);
