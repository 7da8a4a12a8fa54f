/* How brightly each place is lit, and what that does to an ink. */
#pragma once

#include "content/art/art.h"
#include "game/level.h"
#include "render/camera.h"

enum { LIGHT_FULL = 32 };

#define LIGHT_LEAST 0.15f
#define LIGHT_NORTH_SOUTH 0.7f

/* Light is kept at the corners of tiles, so that it spreads in pools and not in squares. */
struct light_map {
    int stride;
    float fade;  /* lost with each tile of distance */
    float usual; /* the mean over the level, for low details */
    uint8_t corners[(LEVEL_SIDE_LIMIT + 1) * (LEVEL_SIDE_LIMIT + 1)];
};

void light_map_fill(struct light_map *map, const struct level *level);

/* The level's own light, 0 to 1, at a point inside it. */
static inline float light_at(const struct light_map *map, struct vector point)
{
    int x = (int)point.x;
    int y = (int)point.y;
    const uint8_t *north = &map->corners[y * map->stride + x];
    const uint8_t *south = north + map->stride;
    float east = point.x - (float)x;
    float above = (float)north[0] + (float)(north[1] - north[0]) * east;
    float below = (float)south[0] + (float)(south[1] - south[0]) * east;
    return (above + (below - above) * (point.y - (float)y)) * (1.0f / UINT8_MAX);
}

static inline float light_after(const struct light_map *map, float distance)
{
    float left = 1 - distance * map->fade;
    return left > LIGHT_LEAST ? left : LIGHT_LEAST;
}

/* `light` is from 0 to LIGHT_FULL. */
static inline ink light_apply(ink texel, int light)
{
    if (texel & TEXEL_GLOWS)
        return (ink)(texel & ~TEXEL_GLOWS);
    int level = ink_level(texel);
    return (ink)(texel - level + (level * light + LIGHT_FULL / 2) / LIGHT_FULL);
}
