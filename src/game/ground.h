/* Floors, ceilings and light as they are now. Heights are in tiles above the level's zero. */
#pragma once

#include <stdlib.h>

#include "game/world.h"

static inline fixed ground_floor(const struct world *world, int index)
{
    const struct tile *tile = &world->level->tiles[index];
    return tile->mover ? world->movers[tile->mover].floor : tile->floor_height * EIGHTH;
}

static inline fixed ground_ceiling(const struct world *world, int index)
{
    return world->level->tiles[index].ceiling_height * EIGHTH;
}

static inline fixed ground_under(const struct world *world, struct point position)
{
    return ground_floor(world, world_tile_at(world, position));
}

/* From 0 to 255. It changes only when `world->channels` does, so it can be cached by that. */
int ground_light(const struct world *world, int index);

/* An arm, a blade or a bite goes half as far up or down as it does ahead. */
static inline bool height_is_in_reach(fixed own, fixed other, fixed reach)
{
    return abs(other - own) <= reach / 2;
}

/* For the view: it glides up a step that the feet take at once. */
static inline fixed player_eye_height(const struct player *player)
{
    return player->height + EYE_LEVEL - player->eye_lag;
}
