#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/course.h"
#include "content/pack.h"
#include "content/strays.h"
#include "support/fresh_home.h"

static void write_level(const char *name, const char *text)
{
    char *path = memory_format("pack/%s", name);
    home_write(home, path, text);
    free(path);
}

static struct course pack_course(void)
{
    return (struct course){.mode = COURSE_FILE, .first_level = 1, .path = home_path(home, "pack")};
}

static void assert_refused(const char *cause)
{
    struct course course = pack_course();
    struct problem problem;
    struct text text;
    char *name;
    assert_false(course_level_text(&course, NULL, 1, &text, &name, &problem));
    if (!strstr(problem.text, cause))
        fail_msg("got %s, but expected %s", problem.text, cause);
}

static void levels_come_in_the_order_that_people_expect(void **state)
{
    (void)state;
    static const char *const names[] = {
        "1.level",    "02.level",     "2b.level",   "10.level",    "99999999999999999999999.level",
        "cave.level", "cave-2.LEVEL", "e1m9.level", "E1M10.level", "Keep.level"};
    static const char *const others[] = {"README.txt",   "1.level~",  "#1.level#",
                                         ".1.level.swp", "._1.level", "1.level.bak"};
    for (int i = COUNT(names) - 1; i >= 0; i--)
        write_level(names[i], names[i]);
    for (int i = 0; i < COUNT(others); i++)
        write_level(others[i], "");
    struct course course = pack_course();
    assert_int_equal(course_last_level(&course), COUNT(names));
    for (int i = 0; i < COUNT(names); i++) {
        struct problem problem;
        struct text text;
        char *name;
        assert_true(course_level_text(&course, NULL, i + 1, &text, &name, &problem));
        assert_string_equal(text.bytes, names[i]);
        assert_string_equal(strrchr(name, '/') + 1, names[i]);
        free(text.bytes);
        free(name);
    }
}

static void no_level_is_left_out_in_silence(void **state)
{
    (void)state;
    write_level("notes.txt", "");
    assert_refused("pack has no levels");
    write_level("1.level", "");
    assert_int_equal(mkfifo(home_path(home, "pack/4.level"), 0600), 0);
    assert_refused("4.level is not a plain file");
    write_level("3.lvl", "");
    assert_refused("3.lvl is misnamed");
    write_level("2.level.txt", "");
    assert_refused("2.level.txt is misnamed");
}

static void each_limit_is_met_and_then_named(void **state)
{
    (void)state;
    for (int number = 1; number <= PACK_LEVEL_LIMIT; number++) {
        char name[32];
        snprintf(name, sizeof name, "%d.level", number);
        write_level(name, "");
    }
    struct course course = pack_course();
    assert_int_equal(course_last_level(&course), PACK_LEVEL_LIMIT);
    write_level("100.level", "");
    assert_refused("a pack holds 99 levels");
    assert_int_equal(remove(home_path(home, "pack/100.level")), 0);
    char *half = memory_format("%*s", PACK_SIZE_LIMIT / 2, "");
    write_level("1.level", half);
    assert_int_equal(course_last_level(&course), PACK_LEVEL_LIMIT);
    write_level("2.level", half);
    assert_refused("and 1024 KiB");
    free(half);
}

static void a_data_file_that_is_not_read_is_pointed_out(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"levels/3.level", "mean 'levels/03.level'"},
        {"levels/03.level.txt", "mean 'levels/03.level'"},
        {"Levels/03.level", "mean 'levels/03.level'"},
        {"level/03.LEVEL", "mean 'levels/03.level'"},
        {"levels/the-well.level", "is not read"},
        {"07.level", "mean 'levels/07.level'"},
        {"Tuning.ini", "mean 'tuning.ini'"},
        {"tuning.ini.txt", "mean 'tuning.ini'"},
        {"palette.txt", "mean 'art/palette.txt'"},
        {"art/pallete.txt", "mean 'art/palette.txt'"},
        {"art/mine.art.txt", "is not read"},
        {"mine.art", "art/my.art"},
        {"levels/03.level", NULL},
        {"levels/03.level~", NULL},
        {"levels/03.level.bak", NULL},
        {"art/mine.art", NULL},
        {"my.level", NULL},
        {"README.txt", NULL},
        {"settings.ini", NULL},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct home *data = home_new();
        home_write(data, cases[i][0], "");
        struct problem words = {""};
        struct assets *assets = assets_open(home_path(data, ""), &words);
        bool found = strays_find(assets, &words);
        if (cases[i][1] ? !found || !strstr(words.text, cases[i][1]) : found)
            fail_msg("%s: %s", cases[i][0], words.text);
        assets_close(assets);
        home_free(data);
    }
}

int main(void)
{
#define IN_HOME(test) cmocka_unit_test_setup_teardown(test, home_set_up, home_tear_down)
    const struct CMUnitTest tests[] = {
        IN_HOME(levels_come_in_the_order_that_people_expect),
        IN_HOME(no_level_is_left_out_in_silence),
        cmocka_unit_test(a_data_file_that_is_not_read_is_pointed_out),
        IN_HOME(each_limit_is_met_and_then_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
