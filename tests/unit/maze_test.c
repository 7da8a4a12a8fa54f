#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "content/course.h"
#include "content/maze/maze.h"
#include "game/rules.h"
#include "support/level_design.h"
#include "support/test.h"

enum { SEEDS = 1000 };

static struct level level;

static void read_maze(uint64_t seed, int number)
{
    struct text text = maze_text(RULES_CURRENT, seed, number);
    design_read((struct source){"maze", text.bytes, text.size}, &level);
    free(text.bytes);
}

static int count_on_normal(enum kind first, enum kind last)
{
    return design_count(&level, SKILL_NORMAL, first, last);
}

/* A wall that does not join the border, even at a corner, can be walked round. */
static int flood_wall(int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < level.width && y < level.height;
    struct tile *tile = inside ? &level.tiles[y * level.width + x] : NULL;
    if (!tile || (tile->kind != TILE_WALL && tile->kind != TILE_EXIT))
        return 0;
    tile->kind = TILE_FLOOR;
    int size = 1;
    for (int i = 0; i < 9; i++)
        size += flood_wall(x + i % 3 - 1, y + i / 3 - 1);
    return size;
}

/* Wears the level's walls away. A pier is one tile, and does not count. */
static int count_loops(void)
{
    flood_wall(0, 0);
    int loops = 0;
    for (int i = 0; i < level.width * level.height; i++)
        loops += flood_wall(i % level.width, i / level.width) > 1;
    return loops;
}

static void every_seed_can_be_finished(void **state)
{
    (void)state;
    for (int i = 0; i < SEEDS * MAZE_LEVELS; i++) {
        int number = i % MAZE_LEVELS + 1;
        read_maze(i / MAZE_LEVELS, number);
        design_assert_fair(&level);
        design_assert_safe_start(&level);
        assert_int_equal(design_secrets(&level), 1);
        assert_int_equal(count_on_normal(KIND_RED_KEY, KIND_YELLOW_KEY), number);
        assert_true(count_on_normal(KIND_SHOTGUN, KIND_ASSAULT_RIFLE) >= 1);
        int enemies = count_on_normal(KIND_GUARD, KIND_WARDEN);
        assert_in_range(enemies, 5 * number, 10 + 15 * number);
        assert_in_range(count_on_normal(KIND_HEALTH, KIND_HEALTH), enemies / 4, enemies);
        assert_true(count_on_normal(KIND_SHELLS, KIND_GRENADES) >= enemies / 3);
        assert_true(count_loops() >= 1);
    }
}

/* Whether it stands on a ledge: one that is two tiles deep at most. */
static bool overlooks_a_drop(const struct spawn *spawn)
{
    int drop = 0, floor = level_tile(&level, spawn->x, spawn->y)->floor_height;
    for (int y = int_max(spawn->y - 2, 0); y < int_min(spawn->y + 3, level.height); y++)
        for (int x = int_max(spawn->x - 2, 0); x < int_min(spawn->x + 3, level.width); x++)
            if (level_tile(&level, x, y)->kind == TILE_FLOOR)
                drop = int_max(drop, floor - level_tile(&level, x, y)->floor_height);
    return drop >= 5;
}

static void mazes_have_storeys_tall_rooms_and_enemies_on_ledges(void **state)
{
    (void)state;
    int with_ledges = 0;
    for (int seed = 0; seed < 100; seed++) {
        read_maze(seed, seed % MAZE_LEVELS + 1);
        int lowest = INT_MAX, highest = 0, tallest = 0, perched = 0;
        for (int i = 0; i < level.width * level.height; i++) {
            const struct tile *tile = &level.tiles[i];
            if (tile->kind != TILE_FLOOR)
                continue;
            lowest = int_min(lowest, tile->floor_height);
            highest = int_max(highest, tile->floor_height);
            tallest = int_max(tallest, tile->ceiling_height - tile->floor_height);
        }
        for (const struct spawn *at = level.spawns; at < level.spawns + level.spawn_count; at++)
            perched += at->stays && overlooks_a_drop(at);
        assert_true(highest - lowest >= 8 && tallest >= 16);
        with_ledges += perched > 0;
    }
    assert_true(with_ledges >= 90);
}

static void the_flamethrower_is_found_in_the_second_maze_and_fed_after_it(void **state)
{
    (void)state;
    for (int seed = 0; seed < 100; seed++) {
        read_maze(seed, 2);
        assert_int_equal(count_on_normal(KIND_FLAMETHROWER, KIND_FLAMETHROWER), 1);
        read_maze(seed, 3);
        assert_true(level.kit >> WEAPON_FLAMETHROWER & 1);
        assert_true(count_on_normal(KIND_FUEL, KIND_FUEL) >= 1);
        assert_true(count_on_normal(KIND_VEST, KIND_VEST) >= 1);
        assert_true(count_on_normal(KIND_FURY, KIND_SHIELD) >= 1);
    }
}

static void nothing_comes_to_the_start(void **state)
{
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        read_maze(seed, seed % MAZE_LEVELS + 1);
        design_assert_left_alone(&level, true);
    }
}

static uint32_t fingerprint(uint64_t seed)
{
    uint32_t hash = 0;
    for (int number = 1; number <= MAZE_LEVELS; number++) {
        struct text text = maze_text(RULES_FIRST, seed, number);
        for (size_t i = 0; i < text.size; i++)
            hash = hash * 31 + (unsigned char)text.bytes[i];
        free(text.bytes);
    }
    return hash;
}

/* These are the first release's, and never change: its daily runs are ranked by their mazes. */
static void a_seed_gives_the_same_mazes_everywhere_and_always(void **state)
{
    (void)state;
    assert_int_equal(fingerprint(20270101), 0xffc5bb02);
    assert_int_equal(fingerprint(UINT64_MAX), 0x58d2f001);
    uint32_t all = 0;
    for (int i = 0; i < 200; i++)
        all = all * 31 + fingerprint(20270101 + i);
    assert_int_equal(all, 0xfd75e1ab);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_can_be_finished),
        cmocka_unit_test(mazes_have_storeys_tall_rooms_and_enemies_on_ledges),
        cmocka_unit_test(the_flamethrower_is_found_in_the_second_maze_and_fed_after_it),
        cmocka_unit_test(nothing_comes_to_the_start),
        cmocka_unit_test(a_seed_gives_the_same_mazes_everywhere_and_always),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
