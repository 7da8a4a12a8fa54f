/* Makes up levels from a seed, the same on every machine. */
#pragma once

#include <stdint.h>

#include "base/file.h"

/* The text of maze `number`, from 1 to MAZE_LEVELS: each is larger and more dangerous than the
 * last. The caller frees its bytes. */
struct text maze_text(uint64_t seed, int number);
