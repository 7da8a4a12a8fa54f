/* Which of a level's surfaces an upright face shows. `from` is the tile that looks at it. */
#pragma once

#include "game/level.h"

/*
 * Of a wall, door, secret or bars, or of an exit that leads nowhere. A plain wall belongs to the
 * room that sees it.
 */
static inline int face_of_wall(const struct tile *tile, const struct tile *from)
{
    bool plain = (tile->kind == TILE_WALL || tile->kind == TILE_SECRET) && !tile->own_wall;
    return plain || tile->kind == TILE_EXIT ? from->room : tile->wall;
}

/* Of the rise to a tile's higher floor. */
static inline int face_of_step(const struct tile *tile, const struct tile *from)
{
    return tile->own_step ? tile->step : from->room;
}

/* Of the drop to a lower ceiling. */
static inline int face_of_lintel(const struct tile *from)
{
    return from->room;
}

/* Whether a small mark should give it away. A secret with a channel is a trap, and has none. */
static inline bool face_has_tell(const struct level *level, const struct tile *tile)
{
    return tile->kind == TILE_SECRET && !level->doors[tile->door].channel;
}
