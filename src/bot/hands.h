/*
 * Turns intents into what an xterm sends for a hand on the keys, and those bytes into commands by
 * the game's own decoder and controls. Each takes effect a reaction time and a round trip later.
 */
#pragma once

#include "bot/intent.h"
#include "game/world.h"

struct hands;

struct hands *hands_create(uint64_t seed);
void hands_free(struct hands *hands);

/* Whether a finger is ready for hands_act. */
bool hands_ready(const struct hands *hands);

/* Where the keys already struck will have taken the player: a person knows that much too. */
struct stance hands_foresee(const struct hands *hands, const struct world *world,
                            const struct player *player);

void hands_act(struct hands *hands, struct stance stance, const struct intent *intent);

/* Call once a tick. */
struct command hands_command(struct hands *hands, const struct world *world,
                             const struct player *player);
