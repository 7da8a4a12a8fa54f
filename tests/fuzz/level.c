/*
 * Whatever the reader accepts must be safe for the renderer to index by, and to play in. What it
 * accepts for new play, a journal's reader accepts too; and each fault points into the text.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "content/level/check.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "support/failure.h"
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

static struct tuning tuning;
static struct art *art;

static void load_data(void)
{
    struct problem problem;
    struct source text;
    struct assets *assets = assets_open(NULL, &problem);
    if (!assets_read(assets, "tuning.ini", &text, &problem) ||
        !tuning_read(text, &tuning, &problem) || !(art = art_load(assets, &problem)))
        abort();
    assets_close(assets);
}

static void play(const struct level *level, enum game_mode mode)
{
    static struct world world;
    struct random random = random_start(1, 0);
    const char *fault;
    if (mode == MODE_SOLO) {
        world_start(&world, world_setup_solo(level, &tuning, SKILL_HARD, 1));
        fault = melee_play(&world, &random, 120);
    } else {
        world_start(&world, world_setup_match(mode, level, &tuning, SKILL_HARD, 1));
        fault = melee_play_match(&world, &random, 60, (int[EVENT_TYPE_COUNT]){0});
    }
    /* Players arrive on one another in a level that has no room for them all. */
    if (*fault && strcmp(fault, "two players overlap") != 0)
        harness_fail("%s\n", fault);
}

/* As --check-level and the workshop read it. Returns whether they would play in it. */
static bool check_report(struct source source, struct level *level)
{
    struct level_report report;
    struct lines lines = lines_start(source.bytes, source.size);
    for (struct span line; lines_next(&lines, &line);)
        continue;
    level_examine(source, art, level, &report);
    assert(report.listed <= report.count && (report.count > 0 || report.safe));
    for (int i = 0; i < report.listed; i++) {
        struct level_fault fault = report.faults[i];
        assert(fault.place.line >= 0 && fault.place.line <= lines.number);
        assert(*fault.cause && !strchr(fault.cause, '\033'));
    }
    bool safe = report.safe;
    level_report_free(&report);
    return safe;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct level level;
    if (!art)
        load_data();
    char *text = memcpy(memory_new(size + 1, 1), data, size);
    struct source source = {"fuzz", text, size};
    struct problem problem = {""};
    bool safe = check_report(source, &level);
    if (safe)
        check_level(&level);
    if (level_load(source, &level, &problem)) {
        check_level(&level);
        play(&level, (enum game_mode)(size % MODE_COUNT));
    } else {
        assert(!safe && problem.text[0] && !strchr(problem.text, '\033'));
    }
    free(text);
    return 0;
}
