#include "render/light.h"

#include "base/util.h"

/* Walls have no say, or a dark room's walls would dim the bright room next to it. */
static uint8_t corner_light(const struct level *level, int corner_x, int corner_y)
{
    int sum = 0;
    int count = 0;
    for (int y = int_max(corner_y - 1, 0); y <= int_min(corner_y, level->height - 1); y++) {
        for (int x = int_max(corner_x - 1, 0); x <= int_min(corner_x, level->width - 1); x++) {
            const struct tile *tile = level_tile(level, x, y);
            if (tile->kind == TILE_FLOOR) {
                sum += tile->light;
                count++;
            }
        }
    }
    return (uint8_t)(count ? sum / count : UINT8_MAX / 2);
}

static float usual_light(const struct level *level)
{
    int sum = 0;
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        bool open = level->tiles[i].kind == TILE_FLOOR;
        sum += open ? level->tiles[i].light : 0;
        count += open;
    }
    return (float)sum / (float)int_max(count, 1) / UINT8_MAX;
}

void light_map_fill(struct light_map *map, const struct level *level)
{
    map->stride = level->width + 1;
    map->usual = usual_light(level);
    map->fade = 1 / (float)int_max(level->depth, 1);
    for (int y = 0; y <= level->height; y++)
        for (int x = 0; x <= level->width; x++)
            map->corners[y * map->stride + x] = corner_light(level, x, y);
}
