/* Binding an INI file to a struct, and files that were written before a key or section existed. */
#include "support/test.h"

#include <string.h>

#include "base/schema.h"
#include "base/util.h"

struct gun {
    int damage, reach;
    bool loud;
};

static struct rack {
    struct gun pistol, launcher;
} rack;
static struct problem problem;

static const struct config_word on_or_off[] = {{"on", true}, {"off", false}, {0}};
static const struct config_type integer = {.number = NUMBER_INTEGER}, toggle = {.words = on_or_off};
static const struct config_type eighths = {NUMBER_DECIMAL, "tiles", .times = 8, .over = 1};
static const struct config_key keys[] = {
    {"damage", CONFIG_FIELD(struct gun, damage), &integer, 1, 2000000, NULL},
    {"long_reach", CONFIG_FIELD(struct gun, reach), &eighths, 0.45, 9, "2.5"},
    {"loud", CONFIG_FIELD(struct gun, loud), &toggle, .absent = "on"},
    {0},
};
static const struct config_part parts[] = {{"pistol", offsetof(struct rack, pistol), keys},
                                           {"launcher", offsetof(struct rack, launcher), keys}};
static const struct config_schema schema = {parts, COUNT(parts), "key", "the manual",
                                            "[launcher]\ndamage = 40\nloud = off\n"};

static bool read_text(const char *text)
{
    rack = (struct rack){0};
    return config_read("f", lines_start(text, strlen(text)), &schema, &rack, &problem);
}

static void assert_gun(struct gun gun, int damage, int reach, bool loud)
{
    assert_int_equal(gun.damage, damage);
    assert_int_equal(gun.reach, reach);
    assert_int_equal(gun.loud, loud);
}

static void a_file_from_before_a_key_or_a_section_gets_their_defaults(void **state)
{
    (void)state;
    assert_true(read_text("[pistol]\ndamage = 7"));
    assert_gun(rack.pistol, 7, 20, true);
    assert_gun(rack.launcher, 40, 20, false);
}

static void a_section_that_is_there_takes_nothing_from_its_stand_in(void **state)
{
    (void)state;
    assert_true(read_text("[Launcher]\ndamage=3\n[pistol]\ndamage=7\nLong-Reach=0.45\nloud=OFF"));
    assert_gun(rack.pistol, 7, 4, false);
    assert_gun(rack.launcher, 3, 20, true);
}

static void a_fault_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "f: [pistol] has no damage"},
        {"[pistol]\ndamage=1\n[launcher]\nloud=on", "f: [launcher] has no damage"},
        {"damage=1", "f:1: 'damage' must come after a heading such as [pistol]"},
        {"[pistl]\ndamage=1", "f:2: there is no section 'pistl'; did you mean 'pistol'?"},
        {"[pistol]\nLONG-RECH=1", "f:2: there is no key 'LONG-RECH'; did you mean 'long_reach'?"},
        {"[pistol]\nreach=1", "f:2: there is no key 'reach'; did you mean 'long_reach'?"},
        {"[pistol]\nweight=1", "f:2: there is no key 'weight'; see the manual"},
        {"[pistol]\nloud=on\nLOUD=on", "f:3: loud is already set on line 2"},
        {"[pistol]\ndamage=10.000", "f:2: damage must be 1 to 2000000, not '10.000'"},
        {"[pistol]\ndamage=1\nloud=", "f:3: loud must be on or off, not ''"},
        {"[pistol]\ndamage=1\nlong_reach=0.449",
         "f:3: long_reach must be tiles, from 0.45 to 9 with at most 3 decimals, not '0.449'"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(read_text(cases[i][0]));
        assert_string_equal(problem.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_from_before_a_key_or_a_section_gets_their_defaults),
        cmocka_unit_test(a_section_that_is_there_takes_nothing_from_its_stand_in),
        cmocka_unit_test(a_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
