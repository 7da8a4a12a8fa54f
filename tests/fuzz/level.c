/* Whatever the reader accepts must be safe for the renderer to index by, and to play in. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "support/fuzz.h"
#include "support/melee.h"

static bool is_inside(const struct level *level, int x, int y)
{
    return x > 0 && y > 0 && x < level->width - 1 && y < level->height - 1;
}

static void check_tile(const struct level *level, int x, int y)
{
    const struct tile *tile = level_tile(level, x, y);
    assert(tile->wall < level->surface_count && tile->floor < level->surface_count &&
           tile->ceiling < level->surface_count && tile->channel <= LEVEL_CHANNEL_LIMIT);
    bool is_door = tile->kind == TILE_DOOR || tile->kind == TILE_SECRET;
    assert(is_inside(level, x, y) || (!is_door && tile->kind != TILE_FLOOR));
    assert(!is_door || (tile->door < level->door_count && level->doors[tile->door].x == x &&
                        level->doors[tile->door].y == y));
}

static void check_level(const struct level *level)
{
    for (int i = 0; i < level->start_count; i++)
        assert(is_inside(level, level->starts[i].x, level->starts[i].y));
    for (int i = 0; i < level->width * level->height; i++)
        check_tile(level, i % level->width, i / level->width);
    for (int i = 0; i < level->spawn_count; i++)
        assert(level_tile(level, level->spawns[i].x, level->spawns[i].y)->kind == TILE_FLOOR);
    for (int i = 0; i < level->zone_count; i++)
        assert(level->zones[i].box.right < level->width &&
               level->zones[i].box.bottom < level->height);
}

static void play(const struct level *level)
{
    static struct tuning tuning;
    static struct world world;
    if (tuning.player.health == 0) {
        struct problem problem;
        struct source text;
        struct assets *assets = assets_open(NULL, &problem);
        if (!assets_read(assets, "tuning.ini", &text, &problem) ||
            !tuning_read(text, &tuning, &problem))
            abort();
        assets_close(assets);
    }
    struct random random = random_start(1, 0);
    world_start(&world, world_setup_solo(level, &tuning, SKILL_HARD, 1));
    assert(!*melee_play(&world, &random, 240));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct level level;
    char *text = memory_new(size + 1, 1);
    memcpy(text, data, size);
    struct problem problem = {""};
    if (level_load((struct source){"fuzz", text, size}, &level, &problem)) {
        check_level(&level);
        play(&level);
    } else {
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    }
    free(text);
    return 0;
}
