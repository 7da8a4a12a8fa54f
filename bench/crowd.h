/* A crowded level, for the benchmarks. */
#pragma once

#include "base/file.h"

/* A hall of piers, with an enemy to about every eight tiles. The caller frees the bytes. */
struct text crowd_level(int count, int side);
