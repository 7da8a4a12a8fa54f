#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "cli/options.h"

static struct options options;
static struct problem problem;

static bool parse(const char *line)
{
    static char text[512];
    char *words[32];
    int count = 0;
    snprintf(text, sizeof text, "glyphfire %s", line);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    words[count] = NULL;
    return options_parse(count, words, &options, &problem);
}

static void each_command_line_has_its_task(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        enum task task;
        enum course_mode mode;
        const char *file;
    } cases[] = {
        {"", .task = TASK_MENU},
        {"--skill hard --seed 4 --name Al --record r", .task = TASK_MENU},
        {"--hosted --db d --sound bell", .task = TASK_MENU},
        {"--level 10", .task = TASK_PLAY},
        {"--level 1.txt", TASK_PLAY, .mode = COURSE_FILE},
        {"--maze", TASK_PLAY, .mode = COURSE_MAZE},
        {"--daily --skill normal", TASK_PLAY, .mode = COURSE_DAILY},
        {"--autoplay", .task = TASK_PLAY},
        {"--headless --bot hands", .task = TASK_HEADLESS},
        {"--autoplay --headless --maze --json", TASK_HEADLESS, .mode = COURSE_MAZE},
        {"--resume --fps 30", .task = TASK_RESUME},
        {"--replay f", TASK_REPLAY, .file = "f"},
        {"--verify=--f", TASK_VERIFY, .file = "--f"},
        {"--submit f --name Al", TASK_SUBMIT, .file = "f"},
        {"--check-level f", TASK_CHECK_LEVEL, .file = "f"},
        {"--scores --json", .task = TASK_SCORES},
        {"--daily --scores", TASK_SCORES, .mode = COURSE_DAILY},
        {"--maze --resume --help", .task = TASK_HELP},
        {"-h", .task = TASK_HELP},
        {"--version", .task = TASK_VERSION},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        if (!parse(cases[i].line))
            fail_msg("%s: %s", cases[i].line, problem.text);
        assert_int_equal(options.task, cases[i].task);
        assert_int_equal(options.launch.plan.course.mode, cases[i].mode);
        assert_string_equal(options.file ? options.file : "", cases[i].file ? cases[i].file : "");
    }
}

static void the_plan_has_defaults_and_takes_values(void **state)
{
    (void)state;
    assert_true(parse("--maze"));
    assert_int_equal(options.launch.plan.skill, SKILL_NORMAL);
    assert_int_equal(options.launch.plan.course.first_level, 1);
    assert_false(options.launch.seeded || options.launch.plan.bot || options.json ||
                 options.hosted);

    assert_true(parse("--level 7 --seed 18446744073709551615 --skill Easy --bot walker"));
    assert_int_equal(options.launch.plan.course.first_level, 7);
    assert_true(options.launch.seeded && options.launch.plan.course.seed == UINT64_MAX &&
                options.launch.plan.bot);
    assert_int_equal(options.launch.plan.skill, SKILL_EASY);
    assert_int_equal(options.launch.plan.bot_style, BOT_WALKER);

    assert_true(parse("--level ./7 --record a --db b --config c --data d --sound-pipe e"));
    const char *paths[] = {
        options.launch.plan.course.path, options.launch.record, options.profile.database,
        options.profile.config,          options.data,          options.sound_pipe};
    const char *expected[] = {"./7", "a", "b", "c", "d", "e"};
    for (int i = 0; i < COUNT(paths); i++)
        assert_string_equal(paths[i], expected[i]);
}

static void options_beat_only_the_settings_that_they_name(void **state)
{
    (void)state;
    assert_true(parse("--colors 8 --colors auto --max-rate=256 --name Al"));
    struct settings settings = settings_default();
    settings.display = (struct display){.look = {COLORS_16, GLYPHS_ASCII}, .fps = 20};
    profile_override(&options.profile, &settings);
    struct display expected = {{COLORS_AUTO, GLYPHS_ASCII}, .fps = 20, .max_rate_kbit = 256};
    assert_memory_equal(&settings.display, &expected, sizeof expected);
    assert_string_equal(settings.name, "Al");
}

static void bad_usage_is_refused_by_name(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"--maze --turbo=1", "unknown option '--turbo'"},
        {"--colours=8", "unknown option '--colours'; did you mean '--colors'?"},
        {"--sed 1", "unknown option '--sed'; did you mean '--seed'?"},
        {"--rate 9", "unknown option '--rate'; did you mean '--max-rate'?"},
        {"-maze", "unknown option '-maze'"},
        {"--re", "ambiguous option '--re'"},
        {"--maze 5", "unexpected argument '5'"},
        {"--maze=5", "--maze takes no value"},
        {"--level", "--level needs a value: N|FILE|DIR"},
        {"--record --maze", "--record needs a value: FILE"},
        {"--name=", "--name needs a value: NAME"},
        {"--name a\u2800", "--name: the name holds U+2800, which cannot be seen"},
        {"--name a\tb", "--name: the name holds U+0009, which cannot be printed"},
        {"--level 0", "--level must be 1 to 10 or a level file, not '0'"},
        {"--level 11", "--level must be 1 to 10 or a level file, not '11'"},
        {"--level -1", "--level must be 1 to 10 or a level file, not '-1'"},
        {"--seed -1", "--seed must be 0 to 18446744073709551615, not '-1'"},
        {"--seed 18446744073709551616",
         "--seed must be 0 to 18446744073709551615, not '18446744073709551616'"},
        {"--skill ea", "--skill must be one of easy|normal|hard, not 'ea'"},
        {"--bot feet", "--bot must be one of direct|hands|walker|turret, not 'feet'"},
        {"--detail ultra", "--detail must be auto, high, medium or low, not 'ultra'"},
        {"--fps 30x", "--fps must be auto or 1 to 240, not '30x'"},
        {"--headless", "--headless needs --autoplay"},
        {"--json", "--json needs --scores"},
        {"--maze --level 2", "--level cannot be used with --maze"},
        {"--daily --seed 2", "--daily cannot be used with --seed"},
        {"--daily --skill hard", "--daily is always played on normal, not with --skill hard"},
        {"--resume --autoplay", "--autoplay cannot be used with --resume"},
        {"--resume --skill easy", "--skill cannot be used with --resume"},
        {"--replay a --record b", "--record cannot be used with --replay"},
        {"--verify a --submit a", "--submit cannot be used with --verify"},
        {"--scores --maze", "--maze cannot be used with --scores"},
        {"--hosted --resume", "--hosted cannot be used with --resume"},
        {"--hosted --record a", "--hosted cannot be used with --record"},
        {"--sound off --sound-pipe p", "--sound-pipe cannot be used with --sound off"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(parse(cases[i][0]));
        assert_string_equal(problem.text, cases[i][1]);
    }
}

static void the_help_has_every_option_and_fits_80_columns(void **state)
{
    (void)state;
    char *help = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&help, &size);
    options_print_help(stream);
    fclose(stream);
    for (int i = 0; option_name(i); i++) {
        char start[40];
        snprintf(start, sizeof start, "\n  --%s ", option_name(i));
        assert_non_null(strstr(help, start));
    }
    for (char *line = strtok(help, "\n"); line; line = strtok(NULL, "\n"))
        assert_in_range(strlen(line), 1, 79);
    free(help);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_line_has_its_task),
        cmocka_unit_test(the_plan_has_defaults_and_takes_values),
        cmocka_unit_test(options_beat_only_the_settings_that_they_name),
        cmocka_unit_test(bad_usage_is_refused_by_name),
        cmocka_unit_test(the_help_has_every_option_and_fits_80_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
