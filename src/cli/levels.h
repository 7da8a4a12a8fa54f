/* --check-level. */
#pragma once

#include "base/status.h"
#include "cli/options.h"

/* Prints the faults of a level, or of each level of a pack. */
enum status levels_check(const struct options *options, struct problem *problem);
