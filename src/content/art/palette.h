/* Reads data/art/palette.txt: what each ramp looks like at each colour depth. */
#pragma once

#include "content/art/color.h"
#include "content/art/ink.h"
#include "content/assets.h"

enum colors {
    COLORS_AUTO,
    COLORS_24BIT,
    COLORS_256,
    COLORS_16,
    COLORS_8,
    COLORS_MONO,
    COLORS_COUNT
};

enum { INK_COUNT = RAMP_COUNT * INK_LEVELS, MONO_BRIGHTEST = 9 };

/* How much of a tone is its `fore`. */
enum cover { COVER_QUARTER = 1, COVER_HALF = 2, COVER_FULL = 4 };

/* A terminal's colour, or a blend of two. In mono, `fore` is a brightness up to MONO_BRIGHTEST. */
struct tone {
    color_code fore, back;
    enum cover cover;
};

/* What it looks like from afar. Not for mono. */
static inline struct rgb tone_rgb(struct tone tone)
{
    return rgb_mix(color_rgb(tone.back), color_rgb(tone.fore), (int)tone.cover, COVER_FULL);
}

/* "white", "red" and so on, as art names them. */
extern const char *const ramp_names[RAMP_COUNT];

struct palette;

/* The caller frees the result with free(). */
struct palette *palette_read(struct source source, struct problem *problem);

struct palette *palette_copy(const struct palette *palette);

/* For a depth whose colours have numbers. */
void palette_set_tone(struct palette *palette, enum colors colors, ink value, struct tone tone);

/* `colors` is not AUTO, and `value` is below INK_COUNT. */
struct tone palette_tone(const struct palette *palette, enum colors colors, ink value);

/* What that tone looks like from afar; in mono, a grey. */
struct rgb palette_rgb(const struct palette *palette, enum colors colors, ink value);
