/* Reads data/tuning.ini. */
#pragma once

#include "content/assets.h"
#include "game/tuning.h"

/* Every value that it accepts is safe for the rules. On failure `out` is left as it was. */
bool tuning_read(struct source source, struct tuning *out, struct problem *problem);
