/*
 * Turns intents into what a terminal sends for hands on the keys, and those bytes into commands by
 * the game's own decoder and controls. Each takes effect a reaction time and a round trip later.
 */
#pragma once

#include "bot/intent.h"
#include "game/world.h"

enum { HANDS_REACTION_TICKS = TICKS_PER_SECOND / 4, HANDS_ROUND_TRIP_LIMIT_MS = 1000 };

struct hands_setup {
    int round_trip_ms;
    bool releases;   /* as in kitty; else the keys are xterm's */
    bool unassisted; /* the aim-assist setting is off */
};

struct hands;

struct hands *hands_create(struct hands_setup setup, uint64_t seed);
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
