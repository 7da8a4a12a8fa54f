/* One level played to its end by the bot, in a run that is not marked as the bot's. */
#pragma once

#include "bot/bot.h"
#include "session/run.h"

/* Of the campaign on easy, from level `number`. */
struct run_plan attempt_plan(int number);

/* Journalled to `path`, or with NULL in memory. */
struct run *attempt_start(struct run_plan plan, struct assets *assets, const char *path);

/* Stands still for `wait` ticks first. Fails the test unless it reaches the exit. */
void attempt_finish(struct run *run, int wait);

/* The caller frees the bytes. */
struct text attempt_journal(struct run *run);
