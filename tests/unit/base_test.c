/* Text, names, files and addresses: what every reader stands on. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/address.h"
#include "base/config.h"
#include "base/name.h"
#include "base/utf8.h"
#include "content/assets.h"
#include "support/home.h"

static void lines_are_the_same_from_any_editor(void **state)
{
    (void)state;
    const char *const texts[] = {"a b\n\n  c\n", "\357\273\277a b \r\n\r\n  c", "a b\t\r\r  c\r"};
    for (int index = 0; index < 3; index++) {
        struct lines lines = lines_start(texts[index], strlen(texts[index]));
        struct span line;
        assert_true(lines_next(&lines, &line) && span_is(line, "A B"));
        assert_true(lines_next(&lines, &line) && line.length == 0);
        assert_true(lines_next(&lines, &line) && span_is(line, "  c"));
        assert_int_equal(lines.number, 3);
        assert_false(lines_next(&lines, &line));
    }
}

static void integers_are_whole_and_in_range(void **state)
{
    (void)state;
    long long value = 0;
    assert_true(span_to_integer(span_of("-12"), -12, 0, &value));
    assert_int_equal(value, -12);
    const char *const wrong[] = {"", "1.5", "12x", "101", "99999999999999999999999"};
    for (int index = 0; index < 5; index++)
        assert_false(span_to_integer(span_of(wrong[index]), 0, 100, &value));
}

static void names_are_printable_and_measured_in_columns(void **state)
{
    (void)state;
    struct problem problem;
    assert_int_equal(utf8_width("Zoe\314\210 \346\227\245"), 6);
    assert_true(name_check("日本語日本語日本", &problem));
    assert_false(name_check("日本語日本語日本x", &problem));
    assert_non_null(strstr(problem.text, "16 columns"));
    const char *const wrong[] = {"",     "  ",  "a\033[2J", "a\302\233", "a\342\200\256b",
                                 "\377", "\346"};
    for (int index = 0; index < 7; index++)
        assert_false(name_check(wrong[index], &problem));
}

static void utf8_takes_every_character_and_nothing_else(void **state)
{
    (void)state;
    for (uint32_t code = 1; code <= 0x110100; code += code < 0x11000 ? 1 : 255) {
        char bytes[8];
        const char *text = bytes;
        bool valid = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
        size_t length = utf8_put(code, bytes);
        assert_int_equal(utf8_next(&text), valid ? code : 0);
        assert_ptr_equal(text, bytes + length);
    }
    assert_int_equal(utf8_next(&(const char *){"\U0001FB00"}), 0x1FB00);
    const char *const wrong[] = {
        "\x80",         "\xB0\x80", "\xC0\x80",         "\xE0\x80\xAF",
        "\xED\xA0\x80", "\xE2\x96", "\xF4\x90\x80\x80", "\xF8\x90\x80\x80"};
    for (size_t index = 0; index < sizeof wrong / sizeof *wrong; index++) {
        const char *text = wrong[index];
        assert_int_equal(utf8_next(&text), UTF8_INVALID);
        assert_ptr_equal(text, wrong[index] + 1);
    }
}

static void a_message_carries_no_control_characters(void **state)
{
    (void)state;
    struct problem problem;
    problem_at(&problem, "a\033.ini", 3, 7, "no '%s'", "é\a\377");
    assert_string_equal(problem.text, "a?.ini:3:7: no 'é?\?'");
}

static void a_message_spells_what_cannot_be_seen(void **state)
{
    (void)state;
    struct problem problem;
    problem_set(&problem, "not '%s'", "\u00A012\u3000é");
    assert_string_equal(problem.text, "not '<U+00A0>12<U+3000>é'");
}

static bool refuse_two(void *context, const struct config_line *line, struct problem *cause)
{
    ++*(int *)context;
    return !span_is(line->value, "2") || problem_set(cause, "not %s", line->name);
}

static void an_ini_fault_names_its_line(void **state)
{
    (void)state;
    const char *text = "a = 1\r\n\r\n    b = 2#x\r\nc = 3\r\n", *torn = "a = 1\nwords\nb = 2\n";
    struct problem problem;
    int calls = 0;
    assert_false(config_walk("f", lines_start(text, strlen(text)), refuse_two, &calls, &problem));
    assert_string_equal(problem.text, "f:3: not b");
    assert_int_equal(calls, 2);
    assert_false(config_walk("f", lines_start(torn, strlen(torn)), refuse_two, &calls, &problem));
    assert_non_null(strstr(problem.text, "f:2: expected 'name = value'"));
    char wide[512];
    snprintf(wide, sizeof wide, "[s] # fine\na = %400d\n", 2);
    assert_false(config_walk("f", lines_start(wide, strlen(wide)), refuse_two, &calls, &problem));
    assert_string_equal(problem.text, "f:2: not a");
}

static void an_endless_file_is_refused_with_the_limit(void **state)
{
    (void)state;
    struct problem problem;
    struct text text;
    assert_false(file_read("/dev/zero", 8192, &text, &problem));
    assert_non_null(strstr(problem.text, "limit of 8 KiB"));
}

static void replacing_a_file_keeps_its_mode_and_its_link(void **state)
{
    (void)state;
    struct home *home = home_new();
    const char *real = home_write(home, "real", "old"), *link = home_path(home, "link");
    assert_int_equal(chmod(real, 0640) | symlink(real, link), 0);
    struct problem problem;
    assert_true(file_replace(link, "new", 3, &problem));
    struct stat facts;
    assert_int_equal(stat(real, &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0640);
    assert_string_equal(home_read(home, "real"), "new");
    home_free(home);
}

static void a_directory_overrides_built_in_files_by_name(void **state)
{
    (void)state;
    struct home *home = home_new();
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(home_path(home, ""), &problem);
    assert_true(assets_read(assets, "levels/01.level", &source, &problem));
    assert_non_null(strstr(source.bytes, "The Bunker"));
    assert_false(assets_refresh(assets));
    const char *path = home_write(home, "levels/01.level", "mine");
    assert_true(assets_refresh(assets));
    assert_true(assets_read(assets, "levels/01.level", &source, &problem));
    assert_string_equal(source.bytes, "mine");
    assert_int_equal(unlink(path), 0);
    assert_true(assets_refresh(assets));
    assert_true(assets_read(assets, "levels/01.level", &source, &problem));
    assert_non_null(strstr(source.bytes, "The Bunker"));
    assets_close(assets);
    home_free(home);
}

static void a_client_is_its_address_or_its_ipv6_network(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"192.0.2.7 4000 192.0.2.1 22", "192.0.2.7"},
                                    {"::ffff:192.0.2.7 1 ::1 22", "192.0.2.7"},
                                    {"2001:db8:1:2:3:4:5:6 1 ::1 22", "2001:db8:1:2::"},
                                    {"", "local"}};
    for (int index = 0; index < 4; index++) {
        setenv("SSH_CONNECTION", cases[index][0], 1);
        assert_string_equal(address_of_client().text, cases[index][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_from_any_editor),
        cmocka_unit_test(integers_are_whole_and_in_range),
        cmocka_unit_test(names_are_printable_and_measured_in_columns),
        cmocka_unit_test(utf8_takes_every_character_and_nothing_else),
        cmocka_unit_test(a_message_carries_no_control_characters),
        cmocka_unit_test(a_message_spells_what_cannot_be_seen),
        cmocka_unit_test(an_ini_fault_names_its_line),
        cmocka_unit_test(an_endless_file_is_refused_with_the_limit),
        cmocka_unit_test(replacing_a_file_keeps_its_mode_and_its_link),
        cmocka_unit_test(a_directory_overrides_built_in_files_by_name),
        cmocka_unit_test(a_client_is_its_address_or_its_ipv6_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
