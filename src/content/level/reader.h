/* Reads a level's text. */
#pragma once

#include "content/art/art.h"
#include "game/level.h"

/* Gives the first fault. Every level that one accepts is safe for the rules and the renderer. */
typedef bool level_reader(struct source source, struct level *out, struct problem *problem);

/* For a level that has been played, so it must never get stricter: it asks only that it be safe. */
level_reader level_load;

/* For new play: it also refuses a level that is unclear, or cannot be finished. */
level_reader level_read;

struct level_demands {
    bool strict;           /* as level_read, and not as level_load */
    const struct art *art; /* unless NULL, it must have every texture */
};

bool level_read_with(struct level_demands demands, struct source source, struct level *out,
                     struct problem *problem);
