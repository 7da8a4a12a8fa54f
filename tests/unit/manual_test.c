/* Keeps the manual page and docs/settings.md in step with the tables. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/options.h"
#include "settings/scan.h"
#include "support/home.h"

enum { PIECE_SIZE = 1024 };

static char *manual, *guide;

static char *read_source(const char *name)
{
    char *path = memory_format("%s/%s", variable_or("srcdir", ".."), name);
    struct text text;
    struct problem problem;
    if (!file_read(path, 1 << 20, &text, &problem))
        fail_msg("%s", problem.text);
    free(path);
    return text.bytes;
}

static int start(void **state)
{
    (void)state;
    manual = read_source("man/glyphfire.6");
    guide = read_source("docs/settings.md");
    return 0;
}

static void expect(const char *text, char *piece)
{
    if (!strstr(text, piece))
        fail_msg("this is missing: %s", piece);
    free(piece);
}

static int count_pieces(const char *text, const char *piece)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, piece)); at++)
        count++;
    return count;
}

/* An option's words with `between` between them; NULL if it takes no such list. */
static const char *join_choices(int option, const char *between)
{
    static char joined[PIECE_SIZE];
    const char *argument = option_rows[option].argument;
    if (!argument || *argument < 'a')
        return NULL;
    char *end = joined;
    for (; *argument; argument++)
        end = stpcpy(end, *argument == '|' ? between : (char[]){*argument, '\0'});
    return joined;
}

static void the_manual_has_just_the_options_that_exist(void **state)
{
    (void)state;
    int option = 0;
    for (; option_name(option); option++) {
        const char *name = option_name(option), *choices = join_choices(option, " | ");
        expect(manual, choices ? memory_format("\n.It Fl -%s Cm %s\n", name, choices)
                               : memory_format("\n.It Fl -%s%s", name,
                                               option_rows[option].argument ? " Ar " : "\n"));
    }
    assert_int_equal(count_pieces(manual, "\n.It Fl -"), option);
}

static void an_option_offers_the_words_of_its_setting(void **state)
{
    (void)state;
    int compared = 0;
    for (int option = 0; option_name(option); option++) {
        for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
            if (strcmp(option_name(option), setting_name(setting)) != 0 ||
                !join_choices(option, ""))
                continue;
            char values[SETTING_VALUES_SIZE];
            setting_values(setting, values);
            char *last = strstr(values, " or ");
            char *listed = memory_format("%.*s, %s", (int)(last - values), values, last + 4);
            assert_string_equal(join_choices(option, ", "), listed);
            free(listed);
            compared++;
        }
    }
    assert_int_equal(compared, 5);
}

static void both_give_each_setting_its_values_and_default(void **state)
{
    (void)state;
    struct settings settings = settings_default();
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char values[SETTING_VALUES_SIZE], usual[NAME_SIZE];
        setting_values(setting, values);
        setting_format(&settings, setting, usual);
        const char *name = setting_name(setting), *shown = *usual ? usual : "none";
        expect(manual, memory_format("\n.It Ic %s\n%s (default %s).\n", name, values, shown));
        expect(guide, memory_format("\n| %s | `%s` | %s | %s |", setting_section(setting), name,
                                    values, shown));
    }
    assert_int_equal(count_pieces(manual, "\n.It Ic "), ENTRY_COUNT);
    assert_int_equal(count_pieces(guide, "| `"), ENTRY_COUNT);
}

static void both_give_each_action_its_keys(void **state)
{
    (void)state;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        char keys[PRESET_COUNT][SPELLING_SIZE];
        for (enum preset preset = 0; preset < PRESET_COUNT; preset++)
            value_spell_keys(bindings_preset(preset).keys[action], keys[preset]);
        expect(manual, memory_format("\n.It Ic %s Ta %s%s Ta ", action_name(action),
                                     keys[0][0] == '?' ? "\\&" : "", keys[0]));
        expect(guide, memory_format("\n| `%s` | %s | %s | %s | %s |\n", action_name(action),
                                    keys[0], keys[1], keys[2], keys[3]));
    }
}

static void expect_example_to_load(const char *text, const char *closing)
{
    const char *example = strstr(text, "[controls]\n");
    assert_non_null(example);
    char *copy = strndup(example, (size_t)(strstr(example, closing) - example));
    struct settings settings = settings_default();
    struct settings_index index;
    struct problem problem;
    if (!settings_read("example", (struct text){copy, strlen(copy)}, &index, &settings, &problem))
        fail_msg("%s", problem.text);
    assert_string_equal(settings.name, "Ada #1");
    free(copy);
}

static void their_example_files_load(void **state)
{
    (void)state;
    expect_example_to_load(manual, ".Ed\n");
    expect_example_to_load(guide, "```");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_just_the_options_that_exist),
        cmocka_unit_test(an_option_offers_the_words_of_its_setting),
        cmocka_unit_test(both_give_each_setting_its_values_and_default),
        cmocka_unit_test(both_give_each_action_its_keys),
        cmocka_unit_test(their_example_files_load),
    };
    return cmocka_run_group_tests(tests, start, NULL);
}
