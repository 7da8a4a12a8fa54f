#include "content/level/distance.h"

#include "base/memory.h"
#include "content/level/region.h"

static void spread_back(struct region *region, int end, int *distances)
{
    const struct sector_map *map = region->map;
    int *queue = region->stack, count = 1;
    queue[0] = end;
    for (int next = 0; next < count; next++)
        for (int portal = region->first_into[map->of_tile[queue[next]]]; portal != REGION_NO_STEP;
             portal = region->next_into[portal]) {
            int from = map->portals[portal].from;
            if (distances[from] != DISTANCE_UNKNOWN)
                continue;
            distances[from] = distances[queue[next]] + 1;
            queue[count++] = from;
        }
}

int *level_distances(const struct level *level, struct level_walk walk)
{
    size_t size = (size_t)level->width * level->height;
    int *distances = memory_new(size, sizeof *distances);
    for (size_t tile = 0; tile < size; tile++)
        distances[tile] = DISTANCE_UNKNOWN;
    distances[walk.to] = 0;
    struct sector_map map = sector_map_of_tiles(level, walk.skill);
    struct region region;
    region_open(&region, &map);
    region_fill(&region, walk.from, walk.access);
    if (region_mark_at(&region, walk.to) != REGION_APART)
        spread_back(&region, walk.to, distances);
    region_close(&region);
    sector_map_free(&map);
    return distances;
}
