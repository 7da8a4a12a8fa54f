#include "game/flood.h"

#include <assert.h>

#include "game/door.h"
#include "game/passage.h"

static bool leads(const struct world *world, int from, int to)
{
    return !world->level->has_terrain || passage_suits_enemy(world, from, to, ENEMY_DROP);
}

void flood_fill(struct world *world, int goal)
{
    struct flood *flood = &world->flood;
    for (int tile = 0; tile < world->search.tile_count; tile++)
        flood->steps[tile] = FLOOD_UNREACHED;
    flood->current = true;
    flood->steps[goal] = 0;
    flood->queue[0] = (uint16_t)goal;
    for (int next = 0, count = tile_is_walkable(world, goal, 0); next < count; next++) {
        int tile = flood->queue[next];
        for (int direction = 0; direction < PATH_DIRECTIONS; direction += 2) {
            int neighbour = tile + world->search.offsets[direction];
            if (flood->steps[neighbour] != FLOOD_UNREACHED ||
                !tile_is_walkable(world, neighbour, 0) || !leads(world, neighbour, tile))
                continue;
            flood->steps[neighbour] = (uint16_t)(flood->steps[tile] + 1);
            flood->queue[count++] = (uint16_t)neighbour;
        }
    }
}

int flood_direction(const struct world *world, int tile)
{
    const uint16_t *steps = world->flood.steps;
    assert(world->flood.current && steps[tile] > 0 && steps[tile] != FLOOD_UNREACHED);
    int direction = 0;
    while (steps[tile + world->search.offsets[direction]] >= steps[tile] ||
           !leads(world, tile, tile + world->search.offsets[direction]))
        direction += 2;
    return direction;
}
