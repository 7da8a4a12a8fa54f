/* A whole run played by the bot. */
#pragma once

#include "bot/bot.h"
#include "session/run.h"

/* The bot is given up on after this long in one level. */
enum { PLAYTHROUGH_LEVEL_TICKS = 10 * 60 * TICKS_PER_SECOND };

/* Of the built-in levels, from level `number`. Aborts if they cannot be read. */
struct run *playthrough_start(struct assets *assets, enum course_mode mode, int number,
                              enum skill skill, uint64_t seed);

typedef void playthrough_watcher(const struct world *world, struct command command);

/* Plays to the end and closes the run. `watch`, unless NULL, is called after every tick. */
struct run_summary playthrough_finish(struct run *run, enum bot_style style,
                                      playthrough_watcher *watch);
