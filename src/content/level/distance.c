#include "content/level/distance.h"

#include <string.h>

#include "base/memory.h"
#include "content/level/region.h"

static void spread_back(struct region *region, int end, int *distances)
{
    int *queue = region->stack, count = 1;
    queue[0] = end;
    for (int next = 0; next < count; next++)
        for (int step = region->first_into[queue[next]]; step != REGION_NO_STEP;
             step = region->next_into[step]) {
            int from = step / REGION_SIDES;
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
    struct region region;
    region_open(&region, level, walk.skill);
    memset(region.zone_channels, 0, size * sizeof *region.zone_channels); /* they stop nobody */
    region_fill(&region, walk.from, walk.access);
    if (region.marks[walk.to] != REGION_APART)
        spread_back(&region, walk.to, distances);
    region_close(&region);
    return distances;
}
