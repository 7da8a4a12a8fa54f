#include "content/level/region.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/passage.h"

void region_open(struct region *region, const struct level *level, enum skill skill)
{
    size_t size = (size_t)level->width * level->height;
    *region = (struct region){
        .level = level,
        .blocked = memory_new(size, sizeof(bool)),
        .zone_channels = memory_new(size, sizeof(uint32_t)),
        .marks = memory_new(size, sizeof(uint8_t)),
        .steps = memory_new(size * REGION_SIDES, sizeof(int)),
        .first_into = memory_new(size, sizeof(int)),
        .next_into = memory_new(size * REGION_SIDES, sizeof(int)),
        .found = memory_new(size, sizeof(int)),
        .stack = memory_new(size, sizeof(int)),
    };
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++)
        region->blocked[spawn->y * level->width + spawn->x] =
            spawn->least_skill <= skill && kind_is_solid_prop(spawn->kind);
    for (const struct zone *zone = level->zones; zone < level->zones + level->zone_count; zone++)
        for (int y = zone->box.top; y <= zone->box.bottom; y++)
            for (int x = zone->box.left; x <= zone->box.right; x++)
                region->zone_channels[y * level->width + x] |= channel_bit(zone->channel);
}

void region_close(struct region *region)
{
    free(region->blocked);
    free(region->zone_channels);
    free(region->marks);
    free(region->steps);
    free(region->first_into);
    free(region->next_into);
    free(region->found);
    free(region->stack);
}

static int step_end(const struct region *region, int from, int side)
{
    const struct level *level = region->level;
    int to = region_neighbour(region, from, side);
    const struct tile *tile = &level->tiles[to];
    bool open = tile_slides(tile) ? level_door_opens(level, tile, region->access)
                                  : tile->kind == TILE_FLOOR && !region->blocked[to];
    if (!open || !passage_links(level, region->access.channels, from, to))
        return REGION_NO_STEP;
    const struct floor_effect *effect = level_effect(level, to);
    bool fires = region->zone_channels[to] & ~region->access.channels;
    return effect->teleports && !fires ? effect->to_y * level->width + effect->to_x : to;
}

bool region_leads(const struct region *region, int from, int to)
{
    for (int side = 0; side < REGION_SIDES; side++)
        if (step_end(region, from, side) == to)
            return true;
    return false;
}

static void find(struct region *region, int tile)
{
    region->marks[tile] = REGION_ONWARD;
    region->first_into[tile] = REGION_NO_STEP;
    region->found[region->found_count++] = tile;
}

static void add_step(struct region *region, int step)
{
    int to = region->steps[step] = step_end(region, step / REGION_SIDES, step % REGION_SIDES);
    if (to == REGION_NO_STEP || (region->zone_channels[to] & ~region->access.channels))
        return;
    if (region->marks[to] == REGION_APART)
        find(region, to);
    region->next_into[step] = region->first_into[to];
    region->first_into[to] = step;
}

/* Marks the onward tiles that lead to `tile`; if `both_ways`, only by steps that can be retraced.
 */
static void mark_back(struct region *region, int tile, enum region_mark mark, bool both_ways)
{
    region->marks[tile] = (uint8_t)mark;
    region->stack[0] = tile;
    for (int count = 1; count > 0;) {
        int to = region->stack[--count];
        for (int step = region->first_into[to]; step != REGION_NO_STEP;
             step = region->next_into[step]) {
            int from = step / REGION_SIDES;
            if (region->marks[from] != REGION_ONWARD ||
                (both_ways && !region_leads(region, to, from)))
                continue;
            region->marks[from] = (uint8_t)mark;
            region->stack[count++] = from;
        }
    }
}

void region_fill(struct region *region, int start, struct door_access access)
{
    while (region->found_count > 0)
        region->marks[region->found[--region->found_count]] = REGION_APART;
    region->access = access;
    find(region, start);
    for (int next = 0; next < region->found_count; next++)
        for (int side = 0; side < REGION_SIDES; side++)
            add_step(region, region->found[next] * REGION_SIDES + side);
    mark_back(region, start, REGION_HOME, false);
}

void region_set_apart(struct region *region, int tile)
{
    mark_back(region, tile, REGION_APART, true);
}
