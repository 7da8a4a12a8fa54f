/*
 * A picture on a wall, floor or ceiling, with its mip levels. Width and height shrink
 * separately: a wall seen at a slant loses its upright joints, which would shimmer, and keeps its
 * level ones, which cost next to nothing to send.
 */
#pragma once

#include "content/art/art.h"

enum { MIP_LEVELS = 12, MIP_SIDE_LIMIT = 128 };

/* Lengths in texels, longest first, down to 1: those of the drawings, and halves in between. */
struct mip_sizes {
    uint8_t lengths[MIP_LEVELS];
};

struct texture {
    const struct picture *picture;
    struct mip_sizes widths, heights;
    ink *(*mips)[MIP_LEVELS]; /* by the level of each side; each is made when first needed */
};

/* The texture at one size. No texel is clear. */
struct mip {
    const ink *texels;
    int width, height;
};

/* A NULL picture gives a plain grey. The texture must be zeroed, or have been set before. */
void texture_set(struct texture *texture, const struct picture *picture);
void texture_clear(struct texture *texture);

/* The finest mip with no more texels than these, so that none falls between two pixels. */
struct mip texture_mip(struct texture *texture, float width, float height);

/* The texel at `place`, in 2^32nds of a side that has `length` of them. */
static inline size_t mip_place(uint32_t place, int length)
{
    return (size_t)((uint64_t)place * (uint64_t)length >> 32);
}
