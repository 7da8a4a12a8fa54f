/* What each built-in arena must be, beyond free of faults. */
#include <stdlib.h>

#include "base/util.h"
#include "content/level/reach.h"
#include "support/arena.h"

enum { FARTHEST_GUN = 5, VIEW_BEYOND = 5 }; /* tiles */

typedef void arena_check(const struct level *level);

static void check_each(arena_check *check)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    for (int number = 1; number <= ARENA_LEVELS; number++) {
        struct text text;
        char *name;
        assert_true(course_level_text(&(struct course){.mode = COURSE_ARENAS}, assets, number,
                                      &text, &name, &problem));
        check(arena_start(text.bytes)->level);
        free(text.bytes);
        free(name);
    }
    assets_close(assets);
}

static struct point place_of(const struct level_start *start)
{
    return point_of_tile(start->x, start->y);
}

/* Somewhat wider than the default view. */
static bool sees(const struct level_start *start, struct point place)
{
    angle bearing = point_bearing(place_of(start), place);
    return abs(angle_difference(start->facing, bearing)) <= ANGLE_QUARTER / 2 &&
           world_sight(&arena.world, place_of(start), place);
}

static void check_starts(const struct level *level)
{
    assert_true(level->start_count >= WORLD_PLAYER_LIMIT);
    for (const struct level_start *a = level->starts; a < level->starts + level->start_count; a++) {
        for (const struct level_start *b = level->starts; b < a; b++)
            if (sees(a, place_of(b)) && sees(b, place_of(a)))
                fail_msg("%s: the starts at %d,%d and %d,%d face each other", level->name, a->x,
                         a->y, b->x, b->y);
    }
}

static void there_is_a_start_for_all_and_none_faces_another(void **state)
{
    (void)state;
    check_each(check_starts);
}

static bool has_gun(const struct level *level, struct point place)
{
    for (const struct spawn *gun = level->spawns; gun < level->spawns + level->spawn_count; gun++)
        if (kind_is_gun(gun->kind) &&
            point_within(place, point_of_tile(gun->x, gun->y), FIXED_HALF))
            return true;
    return false;
}

static struct point ahead_of(const struct level_start *start, int tiles)
{
    return point_add(place_of(start), point_scale(angle_heading(start->facing), tiles * FIXED_ONE));
}

/* One who only holds the forward key is armed, and does not then stand facing a wall. */
static void check_guns(const struct level *level)
{
    for (const struct level_start *a = level->starts; a < level->starts + level->start_count; a++) {
        int tiles = 1;
        while (tiles <= FARTHEST_GUN && !has_gun(level, ahead_of(a, tiles)))
            tiles++;
        if (tiles > FARTHEST_GUN || !sees(a, ahead_of(a, tiles + VIEW_BEYOND)))
            fail_msg("%s: the start at %d,%d lacks a gun ahead, or a view beyond", level->name,
                     a->x, a->y);
    }
}

static void each_start_faces_a_gun(void **state)
{
    (void)state;
    check_each(check_guns);
}

static void check_pickups(const struct level *level)
{
    struct sector_map map = sector_map_make(level, SKILL_NORMAL);
    bool *reached = level_explore_between(&map, 0, 1).tiles;
    sector_map_free(&map);
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++)
        if (kind_is_pickup(spawn->kind) && !reached[spawn->y * level->width + spawn->x])
            fail_msg("%s: the %s at %d,%d is out of reach", level->name, kind_names[spawn->kind],
                     spawn->x, spawn->y);
    free(reached);
}

static void every_pickup_is_within_reach(void **state)
{
    (void)state;
    check_each(check_pickups);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_start_for_all_and_none_faces_another),
        cmocka_unit_test(each_start_faces_a_gun),
        cmocka_unit_test(every_pickup_is_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
