/* The sectors among which a player can come and go as things stand, and the ways out of them. */
#pragma once

#include "content/level/sectors.h"

enum { REGION_NO_STEP = -1 };

enum region_mark { REGION_APART, REGION_ONWARD /* with no way back */, REGION_HOME };

struct region {
    const struct sector_map *map;
    struct door_access access;
    uint8_t *marks; /* by sector: enum region_mark */
    int *steps; /* by portal: the tile where a step ends, teleporters taken; or REGION_NO_STEP */
    int *first_into, *next_into; /* lists of the portals whose steps end in a sector */
    int *found, found_count;     /* every sector that is not apart */
    int step_count;              /* tried in all its fills */
    int *stack;
};

void region_open(struct region *region, const struct sector_map *map);
void region_close(struct region *region);

/* From a tile. A sector that would fire a channel is left apart: entering it changes things. */
void region_fill(struct region *region, int start, struct door_access access);

/* Sets apart an onward tile, and all that are as good: those that it leads to and from. */
void region_set_apart(struct region *region, int tile);

/* Whether a step from tile `from` ends on `to`, or would if `from` could be entered. */
bool region_leads(const struct region *region, int from, int to);

static inline enum region_mark region_mark_at(const struct region *region, int tile)
{
    return (enum region_mark)region->marks[region->map->of_tile[tile]];
}

/* Those that stepping there fires. */
static inline uint32_t region_channels_at(const struct region *region, int tile)
{
    return region->map->sectors[region->map->of_tile[tile]].channels;
}
