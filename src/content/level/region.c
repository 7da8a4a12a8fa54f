#include "content/level/region.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/passage.h"

void region_open(struct region *region, const struct sector_map *map)
{
    size_t sectors = (size_t)map->sector_count, portals = (size_t)map->portal_count;
    *region = (struct region){
        .map = map,
        .marks = memory_new(sectors, sizeof(uint8_t)),
        .steps = memory_new(portals, sizeof(int)),
        .first_into = memory_new(sectors, sizeof(int)),
        .next_into = memory_new(portals, sizeof(int)),
        .found = memory_new(sectors, sizeof(int)),
        .stack = memory_new(sectors, sizeof(int)),
    };
}

void region_close(struct region *region)
{
    free(region->marks);
    free(region->steps);
    free(region->first_into);
    free(region->next_into);
    free(region->found);
    free(region->stack);
}

static bool would_fire(const struct region *region, int tile)
{
    return region_channels_at(region, tile) & ~region->access.channels;
}

static int step_end(const struct region *region, int from, int to)
{
    const struct level *level = region->map->level;
    const struct tile *tile = &level->tiles[to];
    bool open = tile_slides(tile) ? level_door_opens(level, tile, region->access)
                                  : region->map->of_tile[to] != NO_SECTOR;
    if (!open || !passage_links(level, region->access.channels, from, to))
        return REGION_NO_STEP;
    const struct floor_effect *effect = level_effect(level, to);
    return effect->teleports && !would_fire(region, to) ? effect->to_y * level->width + effect->to_x
                                                        : to;
}

bool region_leads(const struct region *region, int from, int to)
{
    for (int side = 0; side < TILE_SIDES; side++)
        if (step_end(region, from, tile_beside(region->map->level, from, side)) == to)
            return true;
    return false;
}

static void find(struct region *region, int sector)
{
    region->marks[sector] = REGION_ONWARD;
    region->first_into[sector] = REGION_NO_STEP;
    region->found[region->found_count++] = sector;
}

static void add_step(struct region *region, int index)
{
    struct portal portal = region->map->portals[index];
    int end = region->steps[index] = step_end(region, portal.from, portal.to);
    region->step_count++;
    if (end == REGION_NO_STEP || would_fire(region, end))
        return;
    int sector = region->map->of_tile[end];
    if (region->marks[sector] == REGION_APART)
        find(region, sector);
    region->next_into[index] = region->first_into[sector];
    region->first_into[sector] = index;
}

/* Marks the onward sectors that lead to `tile`; if `both_ways`, by steps that can be retraced. */
static void mark_back(struct region *region, int tile, enum region_mark mark, bool both_ways)
{
    const struct sector_map *map = region->map;
    region->marks[map->of_tile[tile]] = (uint8_t)mark;
    region->stack[0] = map->of_tile[tile];
    for (int count = 1; count > 0;) {
        for (int portal = region->first_into[region->stack[--count]]; portal != REGION_NO_STEP;
             portal = region->next_into[portal]) {
            int from = map->portals[portal].from;
            if (region_mark_at(region, from) != REGION_ONWARD ||
                (both_ways && !region_leads(region, region->steps[portal], from)))
                continue;
            region->marks[map->of_tile[from]] = (uint8_t)mark;
            region->stack[count++] = map->of_tile[from];
        }
    }
}

void region_fill(struct region *region, int start, struct door_access access)
{
    while (region->found_count > 0)
        region->marks[region->found[--region->found_count]] = REGION_APART;
    region->access = access;
    find(region, region->map->of_tile[start]);
    for (int next = 0; next < region->found_count; next++) {
        const struct sector *sector = &region->map->sectors[region->found[next]];
        for (int portal = sector->first_portal; portal < sector->portal_end; portal++)
            add_step(region, portal);
    }
    mark_back(region, start, REGION_HOME, false);
}

void region_set_apart(struct region *region, int tile)
{
    mark_back(region, tile, REGION_APART, true);
}
