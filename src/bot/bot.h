/* A player made of code. It reads the world, and acts through commands alone. */
#pragma once

#include "bot/goal.h"

/* Stored in journals: the values never change. */
enum bot_style {
    BOT_DIRECT, /* issues commands itself */
    BOT_HANDS,  /* types at an xterm across a link, with a person's reaction time */
    BOT_WALKER, /* makes for the exit and never fights */
    BOT_TURRET, /* as BOT_DIRECT, but stands still whenever it has a target */
    BOT_STYLE_COUNT
};

struct bot;

struct bot *bot_create(enum bot_style style, uint64_t seed);
void bot_free(struct bot *bot);

/* How it goes through each level from the next on, in place of its style's own way. */
void bot_set_errand(struct bot *bot, enum errand_kind errand);

/* Call once before each tick. A bot keeps to one seat. A world at tick 0 is a new level. */
struct command bot_command(struct bot *bot, const struct world *world, int seat);

/* The same, in co-op. `people` has a bit for each seat that a person holds. */
struct command bot_command_in_party(struct bot *bot, const struct world *world, int seat,
                                    unsigned people);
