#include "content/level/light.h"

#include <stdlib.h>

#include "base/util.h"

static const struct glow {
    int radius, strength;
} glows[KIND_COUNT] = {
    [KIND_LAMP] = {4, 110},
    [KIND_CHANDELIER] = {6, 110},
    [KIND_BRAZIER] = {4, 130},
    [KIND_FUNGUS] = {3, 100},
};

static int divide_to_nearest(int dividend, int divisor)
{
    return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

/* The border stops the walk before it can leave the map. */
static bool shines_on(const struct level *level, const struct spawn *lamp, int dx, int dy)
{
    int steps = int_max(abs(dx), abs(dy));
    for (int step = 1; step <= steps; step++) {
        int x = lamp->x + divide_to_nearest(dx * step, steps);
        int y = lamp->y + divide_to_nearest(dy * step, steps);
        const struct tile *tile = level_tile(level, x, y);
        if (tile->kind != TILE_FLOOR && tile->kind != TILE_BARS)
            return false;
    }
    return true;
}

static void shine(struct level *level, const struct spawn *lamp)
{
    struct glow glow = glows[lamp->kind];
    int range = glow.radius * glow.radius;
    for (int dy = -glow.radius; dy <= glow.radius; dy++) {
        for (int dx = -glow.radius; dx <= glow.radius; dx++) {
            int left = range - dx * dx - dy * dy;
            if (left <= 0 || !shines_on(level, lamp, dx, dy))
                continue;
            struct tile *tile = &level->tiles[(lamp->y + dy) * level->width + lamp->x + dx];
            int added = glow.strength * left * left / (range * range);
            tile->light = (uint8_t)int_min(tile->light + added, UINT8_MAX);
        }
    }
}

static int floor_light(const struct level *level, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < level->width && y < level->height;
    return inside && level_tile(level, x, y)->kind == TILE_FLOOR ? level_tile(level, x, y)->light
                                                                 : -1;
}

void level_bake_light(struct level *level)
{
    for (int i = 0; i < level->spawn_count; i++)
        shine(level, &level->spawns[i]);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            struct tile *tile = &level->tiles[y * level->width + x];
            int across = int_max(floor_light(level, x - 1, y), floor_light(level, x + 1, y));
            int along = int_max(floor_light(level, x, y - 1), floor_light(level, x, y + 1));
            if (tile->kind != TILE_FLOOR && int_max(across, along) >= 0)
                tile->light = (uint8_t)int_max(across, along);
        }
    }
}
