/* The bot's play with no terminal, at full speed. */
#pragma once

#include "base/status.h"
#include "cli/options.h"

/*
 * Plays a run or a match, and prints its JSON. A level that never ends leaves the run unfinished.
 */
enum status headless_play(const struct options *options, struct problem *problem);
