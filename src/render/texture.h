/*
 * A picture on a wall, floor or ceiling, at a ladder of widths and heights. The two shrink
 * separately: a wall seen at a slant loses its upright joints, which would shimmer, and keeps its
 * level ones, which cost next to nothing to send.
 */
#pragma once

#include "content/art/art.h"

enum { TEXTURE_RUNGS = 12 };

/* Lengths in texels, longest first, down to 1: those of the drawings, and halves in between. */
struct ladder {
    uint8_t rungs[TEXTURE_RUNGS];
};

struct texture {
    const struct picture *picture;
    struct ladder widths, heights;
    ink *(*grains)[TEXTURE_RUNGS]; /* by the two rungs; each is made when first needed */
};

/* The texture at one size. No texel is clear. */
struct grain {
    const ink *texels;
    int width, height;
};

/* A NULL picture gives a plain grey. The texture must be zeroed, or have been set before. */
void texture_set(struct texture *texture, const struct picture *picture);
void texture_clear(struct texture *texture);

/* The finest grain with no more texels than these, so that none falls between two pixels. */
struct grain texture_grain(struct texture *texture, float width, float height);
