/* Reads data/art/palette.txt: what each ramp looks like at each colour depth. */
#pragma once

#include "content/assets.h"
#include "content/ink.h"

enum colors { COLORS_AUTO, COLORS_256, COLORS_16, COLORS_8, COLORS_MONO, COLORS_COUNT };

/* "white", "red" and so on, as art names them. */
extern const char *const ramp_names[RAMP_COUNT];

struct palette;

/* The caller frees the result with free(). */
struct palette *palette_read(struct source source, struct problem *problem);
