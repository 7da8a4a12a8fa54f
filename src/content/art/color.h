/* A colour as a terminal is told it: by its number in xterm's table, or in full. */
#pragma once

#include <stdint.h>

/* Up to 255, a number. With COLOR_IN_FULL, red, green and blue in the low three bytes. */
typedef int32_t color_code;

enum { COLOR_IN_FULL = 1 << 24 };

struct rgb {
    uint8_t red, green, blue;
};

/* The first sixteen are the user's to choose, so for those it is only typical. */
struct rgb color_rgb(color_code color);

static inline color_code color_in_full(struct rgb rgb)
{
    return (color_code)(COLOR_IN_FULL | rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

/* `share` parts of `whole` are `to`, and the rest `from`. */
struct rgb rgb_mix(struct rgb from, struct rgb to, int share, int whole);

/* An edge of no more contrast than this hardly shows. */
enum { FAINT_CONTRAST = 10 };

/* The greatest difference in any one primary. */
int rgb_contrast(struct rgb a, struct rgb b);

/* From 0 to 255. */
static inline int rgb_brightness(struct rgb rgb)
{
    return (30 * rgb.red + 59 * rgb.green + 11 * rgb.blue) / 100;
}
