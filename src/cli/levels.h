/* What the command line says of a user's levels. */
#pragma once

#include "base/status.h"
#include "cli/options.h"

/* Prints the faults of a level, or of each level of a pack. */
enum status levels_check(const struct options *options, struct problem *problem);

/* On standard error, for a directory of data. The game says it on its screen. */
void levels_warn_of_strays(const char *directory);
