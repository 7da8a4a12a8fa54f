/* The bot's play with no terminal, at full speed. */
#pragma once

#include "cli/options.h"

/* Plays to the end, and fills in `summary`. A level that never ends leaves the run unfinished. */
bool headless_play(const struct options *options, struct run_summary *summary,
                   struct problem *problem);
