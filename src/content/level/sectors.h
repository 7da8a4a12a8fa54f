/* A level cut into sectors, so that a search costs by its rooms and not by its tiles. */
#pragma once

#include "game/level.h"

enum { TILE_SIDES = 4, NO_SECTOR = 0 };

/* A side of a tile that faces another sector, a switch or an exit. */
struct portal {
    int from, to; /* tiles */
};

/* Tiles that are all as good as one another: whatever has fired, each leads to the rest. */
struct sector {
    uint32_t channels; /* that stepping there fires */
    int first_portal, portal_end;
};

struct sector_map {
    const struct level *level;
    enum skill skill;
    uint16_t *of_tile; /* NO_SECTOR for walls, bars and solid props; barrels can be shot away */
    struct sector *sectors;
    struct portal *portals;
    int sector_count, portal_count; /* NO_SECTOR is counted */
};

struct sector_map sector_map_make(const struct level *level, enum skill skill);

/* For counting steps: each tile is a sector, and none fires a channel. */
struct sector_map sector_map_of_tiles(const struct level *level, enum skill skill);

void sector_map_free(struct sector_map *map);

static inline int tile_beside(const struct level *level, int tile, int side)
{
    return tile + (side % 2 ? level->width : 1) * (side < 2 ? 1 : -1);
}
