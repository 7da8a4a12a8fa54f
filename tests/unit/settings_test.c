#include "support/test.h"

#include <string.h>

#include "base/util.h"
#include "render/render.h"
#include "settings/settings.h"

static struct settings settings;
static struct problem problem;

static int start(void **state)
{
    (void)state;
    settings = settings_default();
    return 0;
}

static const char *shown(enum setting setting)
{
    static char value[NAME_SIZE];
    setting_format(&settings, setting, value);
    return value;
}

static const char *stepped(enum setting setting, int direction)
{
    setting_step(&settings, setting, direction);
    return shown(setting);
}

static void each_value_reaches_its_own_field(void **state)
{
    (void)state;
    const char *const values[SETTING_COUNT] = {"Dvorak", "CRUISE", "150 %", "no",  "90°",    "16",
                                               "ascii",  "low",    "24",    "777", "direct", "True",
                                               "bell",   "0",      "yes",   "Zoë"};
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        assert_true(setting_parse(&settings, setting, values[setting], &problem));
    assert_int_equal(settings.preset, PRESET_DVORAK);
    assert_int_equal(bindings_find(&settings.bindings, ','), ACTION_FORWARD);
    assert_int_equal(settings.handling.scheme, SCHEME_CRUISE);
    assert_int_equal(settings.handling.turn_percent, 150);
    assert_false(settings.handling.aim_assist);
    assert_true(settings.watchers);
    assert_int_equal(settings.field_of_view_degrees, 90);
    assert_int_equal(settings.display.look.colors, COLORS_16);
    assert_int_equal(settings.display.look.glyphs, GLYPHS_ASCII);
    assert_int_equal(settings.display.detail, DETAIL_LOW);
    assert_int_equal(settings.display.fps, 24);
    assert_int_equal(settings.display.max_rate_kbit, 777);
    assert_int_equal(settings.display.painter, PAINTER_DIRECT);
    assert_true(settings.reduced_flashing);
    assert_int_equal(settings.sound, SOUND_BELL);
    assert_int_equal(settings.volume_percent, 0);
    assert_string_equal(settings.name, "Zoë");
}

static void a_bad_value_is_named_with_the_good_ones_and_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        enum setting setting;
        const char *value, *message;
    } cases[] = {
        {SETTING_COLORS, "24", "colors must be auto, 24bit, 256, 16, 8 or mono, not '24'"},
        {SETTING_AIM_ASSIST, "2", "aim-assist must be on or off, not '2'"},
        {SETTING_VOLUME, "101", "volume must be 0 to 100, not '101'"},
        {SETTING_VOLUME, "0.5", "volume must be 0 to 100, not '0.5'"},
        {SETTING_VOLUME, "", "volume must be 0 to 100, not ''"},
        {SETTING_FPS, "0", "fps must be auto or 1 to 240, not '0'"},
        {SETTING_SOUND, "\033[2J", "sound must be auto, on, off or bell, not '?[2J'"},
        {SETTING_NAME, "seventeen letters", "the name is longer than the limit of 16 columns"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char before[NAME_SIZE];
        setting_format(&settings, cases[i].setting, before);
        assert_false(setting_parse(&settings, cases[i].setting, cases[i].value, &problem));
        assert_string_equal(problem.text, cases[i].message);
        assert_string_equal(shown(cases[i].setting), before);
    }
}

static void every_step_gives_a_value_that_reads_back(void **state)
{
    (void)state;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        for (int step = 0; step < 60; step++) {
            struct settings copy = settings_default();
            char again[NAME_SIZE];
            assert_true(
                setting_parse(&copy, setting, stepped(setting, step < 30 ? 1 : -1), &problem));
            setting_format(&copy, setting, again);
            assert_string_equal(again, shown(setting));
        }
    }
}

static void words_go_round_and_numbers_stop(void **state)
{
    (void)state;
    assert_string_equal(stepped(SETTING_PRESET, -1), "vi");
    assert_int_equal(bindings_find(&settings.bindings, 'k'), ACTION_FORWARD);
    assert_string_equal(stepped(SETTING_PRESET, 1), "qwerty");
    settings.volume_percent = 95;
    assert_string_equal(stepped(SETTING_VOLUME, 1), "100");
    assert_string_equal(stepped(SETTING_VOLUME, 1), "100");
    assert_string_equal(stepped(SETTING_FPS, -1), "auto");
    assert_string_equal(stepped(SETTING_FPS, 1), "10");
    settings.display.fps = 24;
    assert_string_equal(stepped(SETTING_FPS, -1), "20");
    assert_string_equal(stepped(SETTING_FPS, 1), "30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_value_reaches_its_own_field, start),
        cmocka_unit_test_setup(a_bad_value_is_named_with_the_good_ones_and_changes_nothing, start),
        cmocka_unit_test_setup(every_step_gives_a_value_that_reads_back, start),
        cmocka_unit_test_setup(words_go_round_and_numbers_stop, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
