/* A row of floor or ceiling, cut into the runs of pixels that fall on one tile. */
#pragma once

#include "render/scene.h"
#include "render/texture.h"

struct scanline {
    const struct scene *scene;
    ink *pixels; /* of the whole row */
    int y;
    bool overhead;
    float slope;               /* of the line of sight */
    float dimming;             /* a share of the light */
    float texels;              /* how many fit in a tile without shimmering */
    float light_steps;         /* that a fully lit place has at this depth */
    struct vector start, step; /* on the plan: under the row's first pixel, and to the next */
    struct vector tile_pixels; /* how many it takes to cross a tile along each axis */
};

/* The pixels of a scanline that fall on one tile. */
struct tile_run {
    int first, end;
    int tile_x, tile_y;
    struct vector start; /* on the plan */
};

/* Places in a texture, which repeats where these wrap round. */
struct texture_walk {
    uint32_t u, v, u_step, v_step;
};

static inline int64_t wide_fixed(float value)
{
    return (int64_t)(value * 0x1p32f);
}

static inline struct texture_walk walk_from(const struct scanline *line, struct vector at,
                                            float repeats)
{
    return (struct texture_walk){
        (uint32_t)wide_fixed(at.x * repeats), (uint32_t)wide_fixed(at.y * repeats),
        (uint32_t)wide_fixed(line->step.x * repeats), (uint32_t)wide_fixed(line->step.y * repeats)};
}

static inline ink walk_next(struct texture_walk *walk, struct mip mip)
{
    ink texel =
        mip.texels[mip_place(walk->v, mip.height) * mip.width + mip_place(walk->u, mip.width)];
    walk->u += walk->u_step;
    walk->v += walk->v_step;
    return texel;
}
