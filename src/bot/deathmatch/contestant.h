/* A bot that plays deathmatches. */
#pragma once

#include "bot/deathmatch/talent.h"
#include "bot/hands.h"

struct contestant;

/*
 * With `hands` it plays through a keyboard, as a model of a person; with NULL it issues commands
 * itself. `talent` must outlive it.
 */
struct contestant *contestant_create(const struct talent *talent, const struct hands_setup *hands,
                                     uint64_t seed);
void contestant_free(struct contestant *bot);

/* Call once before each tick, whether it is alive or not. */
struct command contestant_command(struct contestant *bot, const struct world *world, int seat);
