#include "render/light.h"

#include "base/util.h"
#include "game/ground.h"

enum { HAZARD_LIGHT = 230 };

/* Darkness is less than this much of the level's usual light. */
enum { DARKNESS_PERCENT = 50, DARKNESS_STEP = 32 };

/* `world` is NULL for the light at the start. A floor that hurts lights what is round it. */
static int light_on(const struct level *level, const struct world *world, int index)
{
    int light = world ? ground_light(world, index) : level->tiles[index].light;
    return level_effect(level, index)->hazard ? int_max(light, HAZARD_LIGHT) : light;
}

/* Walls do not count, or a dark room's walls would dim the bright room next to it. */
static bool sets_corners(const struct tile *tile)
{
    return tile->kind == TILE_FLOOR || tile->kind == TILE_BARS;
}

static uint8_t corner_light(const struct level *level, const struct world *world, int corner_x,
                            int corner_y)
{
    int sum = 0;
    int count = 0;
    for (int y = int_max(corner_y - 1, 0); y <= int_min(corner_y, level->height - 1); y++) {
        for (int x = int_max(corner_x - 1, 0); x <= int_min(corner_x, level->width - 1); x++) {
            if (sets_corners(level_tile(level, x, y))) {
                sum += light_on(level, world, y * level->width + x);
                count++;
            }
        }
    }
    return (uint8_t)(count ? sum / count : UINT8_MAX / 2);
}

static uint8_t usual_light(const struct level *level)
{
    int sum = 0;
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        bool open = sets_corners(&level->tiles[i]);
        sum += open ? level->tiles[i].light : 0;
        count += open;
    }
    return (uint8_t)(sum / int_max(count, 1));
}

static uint8_t even_light(const struct light_map *map, int light)
{
    return light * 100 < map->usual * DARKNESS_PERCENT ? (uint8_t)(light - light % DARKNESS_STEP)
                                                       : map->usual;
}

static void lights_fill(struct light_map *map, const struct level *level, const struct world *world)
{
    map->channels = world ? world->channels : 0;
    for (int y = 0; y <= level->height; y++)
        for (int x = 0; x <= level->width; x++)
            map->corners[y * map->stride + x] = corner_light(level, world, x, y);
    for (int i = 0; i < level->width * level->height; i++)
        map->even[i] = even_light(map, light_on(level, world, i));
}

void light_map_fill(struct light_map *map, const struct level *level)
{
    map->stride = level->width + 1;
    map->usual = usual_light(level);
    map->fade = 1 / (float)int_max(level->depth, 1);
    lights_fill(map, level, NULL);
}

void light_map_follow(struct light_map *map, const struct world *world)
{
    if (world->channels != map->channels && world->level->terrain.change_count > 0)
        lights_fill(map, world->level, world);
}
