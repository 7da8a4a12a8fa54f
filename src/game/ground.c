#include "game/ground.h"

int ground_light(const struct world *world, int index)
{
    const struct level *level = world->level;
    const struct terrain *terrain = &level->terrain;
    for (int i = terrain->change_count - 1; i >= 0; i--) {
        const struct change *change = &terrain->changes[i];
        if (change->kind == CHANGE_LIGHT && change_holds(change, world->channels) &&
            tile_box_holds(change->box, index % level->width, index / level->width,
                           level->tiles[index].kind != TILE_FLOOR))
            return change->value;
    }
    return level->tiles[index].light;
}
