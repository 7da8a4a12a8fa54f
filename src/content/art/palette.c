#include "content/art/palette.h"

#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/art/palette_store.h"

enum { SMOOTHING_REACH = 4 };

const char *const ramp_names[RAMP_COUNT] = {
    "white", "red",   "orange", "yellow",   "green", "cyan",     "blue",  "purple", "skin",
    "tan",   "brown", "olive",  "gunmetal", "fire",  "concrete", "steel", "stone",  "brick",
    "wood",  "moss",  "teal",   "earth",    "flesh", "night",    "soil",
};

struct tone palette_tone(const struct palette *palette, enum colors colors, ink value)
{
    struct packed_tone tone =
        palette->tones[colors - COLORS_24BIT][ink_ramp(value)][ink_level(value)];
    if (colors != COLORS_24BIT)
        return (struct tone){tone.bytes[0], tone.bytes[1], (enum cover)tone.bytes[2]};
    color_code color = color_in_full(unpack_rgb(tone));
    return (struct tone){color, color, COVER_FULL};
}

struct rgb palette_rgb(const struct palette *palette, enum colors colors, ink value)
{
    struct tone tone = palette_tone(palette, colors, value);
    if (colors != COLORS_MONO)
        return tone_rgb(tone);
    uint8_t grey = (uint8_t)(tone.fore * UINT8_MAX / MONO_BRIGHTEST);
    return (struct rgb){grey, grey, grey};
}

/* The mean of the 256-colour tones round a level, which leaves the ramp's ends as they are. */
static struct rgb smoothed(const struct palette *palette, enum ramp ramp, int level)
{
    int reach = int_min(SMOOTHING_REACH, int_min(level, INK_BRIGHTEST - level));
    struct rgb mean = {0};
    for (int i = 0; i <= 2 * reach; i++)
        mean =
            rgb_mix(mean, palette_rgb(palette, COLORS_256, INK(ramp, level - reach + i)), 1, i + 1);
    return mean;
}

void palette_derive_24bit(struct palette *palette, enum ramp ramp)
{
    for (int level = 0; level < INK_LEVELS; level++)
        palette->tones[DEPTH_24BIT][ramp][level] = pack_rgb(smoothed(palette, ramp, level));
}

struct palette *palette_copy(const struct palette *palette)
{
    return memcpy(memory_new(1, sizeof *palette), palette, sizeof *palette);
}

void palette_set_tone(struct palette *palette, enum colors colors, ink value, struct tone tone)
{
    palette->tones[colors - COLORS_24BIT][ink_ramp(value)][ink_level(value)] =
        (struct packed_tone){{(uint8_t)tone.fore, (uint8_t)tone.back, (uint8_t)tone.cover}};
}
