/* Reads a level's text. */
#pragma once

#include "content/art/art.h"
#include "game/level.h"

struct level_demands {
    bool strict;           /* for new play: it must also be clear, and possible to finish */
    const struct art *art; /* unless NULL, this must have each of its textures */
};

/* For a level that has been played, so it must never get stricter: it asks only that it be safe. */
#define LEVEL_AS_PLAYED ((struct level_demands){.strict = false})

/* Gives the first fault. Every level that it accepts is safe for the rules and the renderer. */
bool level_read_with(struct level_demands demands, struct source source, struct level *out,
                     struct problem *problem);

/* The same, as played; and strictly, with no art. */
bool level_load(struct source source, struct level *out, struct problem *problem);
bool level_read(struct source source, struct level *out, struct problem *problem);
