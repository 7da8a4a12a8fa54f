/*
 * A picture on a wall, floor or ceiling, at every power-of-two width and height. The two shrink
 * separately: a wall seen at a slant loses its upright joints, which would shimmer, and keeps its
 * level ones, which cost next to nothing to send.
 */
#pragma once

#include "content/art.h"

enum { TEXTURE_BITS_LIMIT = 6 };

struct texture {
    const struct picture *picture;
    int width_bits, height_bits;                                 /* of the finest grain */
    ink *grains[TEXTURE_BITS_LIMIT + 1][TEXTURE_BITS_LIMIT + 1]; /* each made when first needed */
};

/* The texture at one size. No texel is clear. */
struct grain {
    const ink *texels;
    int width_bits, height_bits;
};

/* A NULL picture gives a plain grey. The texture must be zeroed, or have been set before. */
void texture_set(struct texture *texture, const struct picture *picture);
void texture_clear(struct texture *texture);

/* The finest grain with no more texels than these, so that none falls between two pixels. */
struct grain texture_grain(struct texture *texture, float width, float height);
