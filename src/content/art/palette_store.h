/* How a palette keeps its tones: for the reader to fill. */
#pragma once

#include "content/art/palette.h"

enum { DEPTH_24BIT, DEPTH_256, DEPTH_COUNT = COLORS_COUNT - COLORS_24BIT };

/* A tone in three bytes: its red, green and blue at 24 bits, and else its fore, back and cover. */
struct packed_tone {
    uint8_t bytes[3];
};

struct palette {
    struct packed_tone tones[DEPTH_COUNT][RAMP_COUNT][INK_LEVELS];
};

static inline struct packed_tone pack_rgb(struct rgb rgb)
{
    return (struct packed_tone){{rgb.red, rgb.green, rgb.blue}};
}

static inline struct rgb unpack_rgb(struct packed_tone tone)
{
    return (struct rgb){tone.bytes[0], tone.bytes[1], tone.bytes[2]};
}

/* Makes a ramp's 24-bit row from its row of 256 colours. */
void palette_derive_24bit(struct palette *palette, enum ramp ramp);
