#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "game/random.h"
#include "settings/file.h"
#include "support/home.h"

#define FILE_NAME "deep/down/settings.ini"

static struct home *home;
static const char *path;
static struct problem problem;

static int start(void **state)
{
    (void)state;
    home = home_new();
    path = home_path(home, FILE_NAME);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    home_free(home);
    return 0;
}

static struct settings reload(void)
{
    struct settings settings = settings_default();
    if (!settings_load(path, false, &settings, &problem))
        fail_msg("%s", problem.text);
    return settings;
}

static struct settings load(const char *text)
{
    home_write(home, FILE_NAME, text);
    return reload();
}

static const char *save(const struct settings *before, const struct settings *after)
{
    if (!settings_save(path, before, after, &problem))
        fail_msg("%s", problem.text);
    return home_read(home, FILE_NAME);
}

static void assert_same(struct settings one, struct settings other)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char first[NAME_SIZE], second[NAME_SIZE];
        setting_format(&one, setting, first);
        setting_format(&other, setting, second);
        assert_string_equal(first, second);
    }
    assert_memory_equal(one.bindings.keys, other.bindings.keys, sizeof one.bindings.keys);
    assert_int_equal(one.bindings.preset, other.bindings.preset);
}

static void a_file_means_the_same_however_it_is_typed(void **state)
{
    (void)state;
    struct settings expected = settings_default();
    assert_true(setting_parse(&expected, SETTING_PRESET, "azerty", &problem));
    expected.handling.turn_percent = 120;
    bindings_set(&expected.bindings, ACTION_FIRE, (uint32_t[KEYS_PER_ACTION]){'e', ' '});
    const char *const texts[] = {
        "[controls]\npreset = azerty\nturn-speed = 120\n[keys]\nfire = E Space\n",
        "\xEF\xBB\xBF[controls]\r\npreset=azerty\r\nturn-speed=120\r\n\r\n[keys]\r\nfire=e space",
        "[controls]\rpreset: azerty\rturn-speed: 120\r[keys]\rfire: e,space\r",
        "  [ Controls ] ; mine\n\tPRESET = AZERTY\n    Turn_Speed = 120%  \n  Fire = E, SPACE\n",
        "# keys first\nfire = e space ; both\nturn speed = \"120\" # fast\npreset = azerty #fr\n",
    };
    for (int i = 0; i < COUNT(texts); i++)
        assert_same(load(texts[i]), expected);
    assert_int_equal(expected.bindings.keys[ACTION_USE][0], 0);
}

static void a_typo_gets_file_line_and_cause_and_changes_nothing(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"volum = 5", "there is no setting 'volum'; did you mean 'volume'?"},
        {"colours = 8", "there is no setting 'colours'; did you mean 'colors'?"},
        {"gamma = 2", "there is no setting 'gamma'; see glyphfire(6)"},
        {"[key]", "there is no section 'key'; did you mean 'keys'?"},
        {"[keys] fire = f", "a [section] must have its line to itself"},
        {"; \f", "this line holds a control character"},
        {"[keys", "expected 'name = value'"},
        {"volume 5\nvolum = 5", "expected 'name = value'"},
        {"volume = loud", "volume must be 0 to 100, not 'loud'"},
        {"FPS = 30", "fps is already set on line 1"},
        {"fire = spcae", "'spcae' is not a key"},
        {"fire = LCtrl", "'LCtrl' cannot be bound: write Shift, Ctrl or Alt"},
        {"fire = shift+x", "'shift+x' cannot be bound"},
        {"fire = a b c d e", "an action can have at most 4 keys"},
        {"fire = X", "X is also the key for forward, on line 2"},
        {"fire =", "a key is missing"},
        {"fire = , f", "a key is missing"},
        {"fire = ;", "';' begins a comment: write Semicolon"},
        {"fire = f #", "'#' begins a comment: write Hash"},
        {"name = \"Al", "a value that begins with a quote must end"},
        {"name = Zo\xEB", "the name is not valid UTF-8"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *text = memory_format("fps = 20\nforward = x\n%s\n", cases[i][0]);
        char *message = memory_format("%s:3: %s", path, cases[i][1]);
        home_write(home, FILE_NAME, text);
        struct settings settings = settings_default(), louder = settings;
        assert_false(settings_load(path, false, &settings, &problem));
        problem.text[strlen(message)] = '\0';
        assert_string_equal(problem.text, message);
        assert_same(settings, settings_default());

        louder.volume_percent = 100;
        assert_false(settings_save(path, &settings, &louder, &problem));
        assert_string_equal(home_read(home, FILE_NAME), text);
        free(text);
        free(message);
    }
}

static void only_a_required_file_must_exist(void **state)
{
    (void)state;
    struct settings settings = reload();
    assert_same(settings, settings_default());
    assert_true(settings_load("/dev/null/no-home/settings.ini", false, &settings, &problem));
    assert_false(settings_load(path, true, &settings, &problem));
    assert_non_null(strstr(problem.text, path));
}

static void long_comments_load_and_huge_files_are_refused(void **state)
{
    (void)state;
    char *text = memory_format(";%*s\nvolume = 5 ;%*s\n", 1000, "fps = 1", 1000, "fps = 2");
    struct settings settings = load(text);
    free(text);
    assert_int_equal(settings.volume_percent, 5);
    assert_int_equal(settings.display.fps, 0);
    assert_false(settings_load("/dev/zero", true, &settings, &problem));
    assert_non_null(strstr(problem.text, "limit of 256 KiB"));
}

static void saving_keeps_comments_order_and_line_ends(void **state)
{
    (void)state;
    struct settings before = load("\xEF\xBB\xBF; mine\r\n[Sound]\r\n  Volume=30   ; shh\r\n\r\n"
                                  "# looks\r\n[picture]\r\nfps = 030\r\nname = ; me");
    struct settings after = before;
    after.volume_percent = 40;
    after.sound = SOUND_OFF;
    after.reduced_flashing = true;
    strcpy(after.name, "Al");
    bindings_assign(&after.bindings, ACTION_FIRE, ';');
    assert_string_equal(
        save(&before, &after),
        "\xEF\xBB\xBF; mine\r\n[Sound]\r\n  Volume=40   ; shh\r\nsound = off\r\n\r\n"
        "# looks\r\n[picture]\r\nfps = 030\r\nname = Al ; me\r\n"
        "reduced-flashing = on\r\n\r\n[keys]\r\nfire = Semicolon Space\r\n");
}

static void saving_keeps_others_edits_and_leaves_out_options(void **state)
{
    (void)state;
    struct settings before = load("[sound]\nvolume = 30\n");
    before.display.fps = 15;
    struct settings after = before;
    after.volume_percent = 40;
    home_write(home, FILE_NAME, "fire = f\n[sound]\nvolume = 30\n");
    assert_string_equal(save(&before, &after), "fire = f\n[sound]\nvolume = 40\n");
}

static void saving_reports_a_place_that_cannot_be_written(void **state)
{
    (void)state;
    struct settings before = settings_default(), after = before;
    assert_true(settings_save("/dev/null/settings.ini", &before, &after, &problem));
    after.volume_percent = 40;
    assert_false(settings_save("/dev/null/settings.ini", &before, &after, &problem));
    assert_non_null(strstr(problem.text, "/dev/null/settings.ini"));
}

static void names_survive_a_round_trip(void **state)
{
    (void)state;
    const char *const names[] = {
        "a ; b", ";",       "#1",    "a # b",  " padded ", "\"",    "\"Al\"",
        "a\\",   "\\\" \\", "x=y:z", "[keys]", "",         "語 語", "\"\"\"\"\"\"\"\"\"\"\"\""};
    for (int i = 0; i < COUNT(names); i++) {
        struct settings before = reload(), after = before;
        assert_true(setting_parse(&after, SETTING_NAME, names[i], &problem));
        save(&before, &after);
        assert_string_equal(reload().name, names[i]);
    }
    assert_string_equal(load("name = Player #1 # me").name, "Player #1");
}

static void whatever_the_menu_does_survives_a_round_trip(void **state)
{
    (void)state;
    const uint32_t keys[] = {'w', 'e', 'z', ' ', ';', '#', ',', '"', '\\', '=', U'é', KEYCODE_F1};
    struct random random = random_start(1, 0);
    for (int round = 0; round < 150; round++) {
        struct settings before = reload(), after = before;
        for (int change = 0; change < 3; change++) {
            setting_step(&after, random_between(&random, 0, SETTING_COUNT - 1), round % 3 ? 1 : -1);
            uint32_t key = keys[random_between(&random, 0, COUNT(keys) - 1)];
            bindings_assign(&after.bindings, random_between(&random, 0, ACTION_COUNT - 1), key);
        }
        save(&before, &after);
        assert_same(reload(), after);
    }
}

static void a_new_preset_leaves_no_keys_behind_to_beat_the_next(void **state)
{
    (void)state;
    struct settings before = load("[controls]\npreset = qwerty\n[keys]\n  fire = f\r\n"
                                  "use = x ; mine\nmap = n");
    struct settings after = before;
    setting_step(&after, SETTING_PRESET, 1);
    assert_string_equal(save(&before, &after), "[controls]\npreset = azerty\n[keys]\n; mine\n");

    /* A guest starts from the host's preset, so even the default has to be written. */
    load("[controls]\n");
    assert_string_equal(save(&after, (struct settings[]){settings_default()}),
                        "[controls]\npreset = qwerty\n");
}

static void default_keys_give_way_to_those_that_a_file_binds(void **state)
{
    (void)state;
    struct settings before = load("fire = X F 7 Ctrl\n"), after = before;
    bindings_assign(&after.bindings, ACTION_MAP, 'n');
    save(&before, &after);
    struct bindings bindings = reload().bindings;
    assert_memory_equal(bindings.keys[ACTION_FIRE], ((uint32_t[]){'x', 'f', '7', KEYCODE_CONTROL}),
                        sizeof bindings.keys[0]);
    assert_int_equal(bindings.keys[ACTION_ABOUT_TURN][0], 0);
    assert_int_equal(bindings.keys[ACTION_PREVIOUS_WEAPON][0], 0);
    assert_int_equal(bindings.keys[ACTION_WEAPON_1 + 6][0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(default_keys_give_way_to_those_that_a_file_binds, start,
                                        finish),
        cmocka_unit_test_setup_teardown(a_file_means_the_same_however_it_is_typed, start, finish),
        cmocka_unit_test_setup_teardown(a_typo_gets_file_line_and_cause_and_changes_nothing, start,
                                        finish),
        cmocka_unit_test_setup_teardown(only_a_required_file_must_exist, start, finish),
        cmocka_unit_test_setup_teardown(long_comments_load_and_huge_files_are_refused, start,
                                        finish),
        cmocka_unit_test_setup_teardown(saving_keeps_comments_order_and_line_ends, start, finish),
        cmocka_unit_test_setup_teardown(saving_keeps_others_edits_and_leaves_out_options, start,
                                        finish),
        cmocka_unit_test_setup_teardown(saving_reports_a_place_that_cannot_be_written, start,
                                        finish),
        cmocka_unit_test_setup_teardown(names_survive_a_round_trip, start, finish),
        cmocka_unit_test_setup_teardown(whatever_the_menu_does_survives_a_round_trip, start,
                                        finish),
        cmocka_unit_test_setup_teardown(a_new_preset_leaves_no_keys_behind_to_beat_the_next, start,
                                        finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
