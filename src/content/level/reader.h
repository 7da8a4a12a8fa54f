/* Reads a level's text. */
#pragma once

#include "content/assets.h"
#include "game/level.h"

/* Every level that it accepts is safe for the rules and the renderer. Gives the first fault. */
bool level_read(struct source source, struct level *out, struct problem *problem);
