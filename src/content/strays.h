/* Files in a user's data directory that were meant for the game, but that it does not read. */
#pragma once

#include "content/assets.h"

/* True if there is one, and then `words` name it, and the name that it may have been meant for. */
bool strays_find(const struct assets *assets, struct problem *words);
