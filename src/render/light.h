/* How brightly each place is lit, and what that does to an ink. */
#pragma once

#include "base/util.h"
#include "content/art/art.h"
#include "game/world.h"
#include "render/camera.h"

enum { LIGHT_FULL = 32 };

#define LIGHT_LEAST 0.15f
#define LIGHT_NORTH_SOUTH 0.7f

/* Light is kept at the corners of tiles, so that it spreads in pools and not in squares. */
struct light_map {
    int stride;
    float fade;        /* lost with each tile of distance */
    uint8_t usual;     /* the mean over the level at its start */
    uint32_t channels; /* that had fired when it was filled */
    uint8_t corners[(LEVEL_SIDE_LIMIT + 1) * (LEVEL_SIDE_LIMIT + 1)];
    uint8_t even[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT]; /* by tile, for low details */
};

/* As the level starts. */
void light_map_fill(struct light_map *map, const struct level *level);

/* Fills it again if a channel may have changed the light. */
void light_map_follow(struct light_map *map, const struct world *world);

/* Over one tile, it is `origin` + `east` x + `south` y + `twist` x y, from 0 to 1. */
struct tile_light {
    float origin, east, south, twist;
};

static inline struct tile_light light_of_tile(const struct light_map *map, int x, int y)
{
    const uint8_t *north = &map->corners[y * map->stride + x];
    const uint8_t *south = north + map->stride;
    const float unit = 1.0f / UINT8_MAX;
    return (struct tile_light){
        .origin = unit * (float)north[0],
        .east = unit * (float)(north[1] - north[0]),
        .south = unit * (float)(south[0] - north[0]),
        .twist = unit * (float)(south[1] - south[0] - north[1] + north[0]),
    };
}

/* `within` is from the tile's north-west corner. */
static inline float light_within(struct tile_light light, struct vector within)
{
    return light.origin + light.east * within.x + (light.south + light.twist * within.x) * within.y;
}

/* The level's own light, 0 to 1, at a point inside it. */
static inline float light_at(const struct light_map *map, struct vector point)
{
    int x = (int)point.x, y = (int)point.y;
    return light_within(light_of_tile(map, x, y),
                        (struct vector){point.x - (float)x, point.y - (float)y});
}

/* The level's usual light, unless the tile is in darkness: few changes of colour to send. */
static inline float light_even(const struct light_map *map, int tile)
{
    return (float)map->even[tile] * (1.0f / UINT8_MAX);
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
    unsigned level = ink_level(texel);
    return (ink)(texel - level + (level * (unsigned)light + LIGHT_FULL / 2) / LIGHT_FULL);
}

/* A share of full light as a multiple of `step`. Each step is a change of colour to send. */
static inline int light_in_steps(float share, int step)
{
    int steps = (int)(share * ((float)LIGHT_FULL / (float)step) + 0.5f);
    return int_min(steps * step, LIGHT_FULL);
}

/* The light at a place as seen from `depth`, for what keeps `least` of it even in the dark. */
static inline int light_seen(const struct light_map *map, struct vector place, float depth,
                             float least, int step)
{
    float lit = light_after(map, depth) * light_at(map, place);
    return light_in_steps(least + (1 - least) * lit, step);
}

/* Scenery is never quite black. */
static inline int light_for_scenery(int light)
{
    return int_clamp(light, (int)(LIGHT_LEAST * LIGHT_FULL + 0.5f), LIGHT_FULL);
}
