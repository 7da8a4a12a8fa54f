/* Makes up levels from a seed, the same on every machine. */
#pragma once

#include <stdint.h>

#include "base/file.h"

/*
 * The text of maze `number`, from 1 to MAZE_LEVELS: each is larger and more dangerous than the
 * last. The caller frees its bytes. The leaderboard compares a run's mazes with these, so under
 * released `rules` not a byte may change: put a change behind a flag of game/rules.h.
 */
struct text maze_text(int rules, uint64_t seed, int number);
