/* Makes up the floors of the descent from a seed, the same on every machine. */
#pragma once

#include <stdint.h>

#include "base/file.h"

/*
 * The text of floor `number`, from 1 to DESCENT_FLOORS. The caller frees its bytes. As with the
 * mazes, under released `rules` not a byte may change.
 */
struct text floor_text(int rules, uint64_t seed, int number);
