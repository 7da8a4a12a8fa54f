#include <stdlib.h>
#include <string.h>

#include "content/course.h"
#include "support/home.h"
#include "support/test.h"

/* `expected` is part of the text, or of the problem if `name` is NULL. */
static void assert_level(struct course course, int number, const char *name, const char *expected)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    struct text text;
    char *given_name;
    bool found = course_level_text(&course, assets, number, &text, &given_name, &problem);
    assets_close(assets);
    assert_int_equal(found, name != NULL);
    assert_non_null(strstr(found ? text.bytes : problem.text, expected));
    if (!found)
        return;
    assert_int_equal(text.size, strlen(text.bytes));
    assert_non_null(strstr(given_name, name ? name : ""));
    free(text.bytes);
    free(given_name);
}

static void the_campaign_has_ten_levels(void **state)
{
    (void)state;
    struct course course = {.mode = COURSE_CAMPAIGN};
    assert_level(course, 1, "levels/01.level", "name: The Bunker");
    assert_level(course, 10, "levels/10.level", "name: The Warden");
    assert_level(course, 0, NULL, "there is no level 0");
    assert_level(course, 11, NULL, "there is no level 11: the last is 10");
}

static void arenas_come_round_again(void **state)
{
    (void)state;
    struct course course = {.mode = COURSE_ARENAS};
    assert_level(course, 1, "arenas/01.level", "name: The Cloister");
    for (int number = 1; number < ARENA_LEVELS; number++)
        assert_int_equal(course_next_arena(&course, number), number + 1);
    assert_int_equal(course_next_arena(&course, ARENA_LEVELS), 1);
    course = (struct course){.mode = COURSE_FILE, .path = "my.level"};
    assert_int_equal(course_next_arena(&course, 1), 1);
}

static void mazes_come_in_threes(void **state)
{
    (void)state;
    assert_level((struct course){.mode = COURSE_MAZE, .seed = 7}, 3, "maze 3 of seed 7", "Maze 3");
    assert_level((struct course){.mode = COURSE_DAILY, .seed = 20270101}, 1, "20270101", "Maze 1");
    assert_level((struct course){.mode = COURSE_DAILY}, 4, NULL, "the last is 3");
}

static void a_file_is_a_course_of_one(void **state)
{
    (void)state;
    struct home *home = home_new();
    struct course course = {.mode = COURSE_FILE, .path = home_write(home, "my.level", "par: 5")};
    assert_level(course, 1, "my.level", "par: 5");
    assert_level(course, 2, NULL, "the last is 1");
    course.path = home_path(home, "missing.level");
    assert_level(course, 1, NULL, "missing.level");
    home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_has_ten_levels),
        cmocka_unit_test(arenas_come_round_again),
        cmocka_unit_test(mazes_come_in_threes),
        cmocka_unit_test(a_file_is_a_course_of_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
