/* What an operator types: bans, the message and the limits; and what a guest's text does to the
 * log. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "host/bans.h"
#include "host/limits.h"
#include "host/log.h"
#include "host/motd.h"
#include "support/home.h"

#define CONFIG ".config/glyphfire/"
#define KEY "SHA256:ab+/456789012345678901234567890123456789012"

static struct home *home;
static struct problem problem;

static int start(void **state)
{
    (void)state;
    home = home_new();
    return setenv("HOME", home_path(home, ""), 1) | unsetenv("XDG_STATE_HOME") |
           unsetenv("XDG_CONFIG_HOME") | unsetenv("XDG_DATA_HOME");
}

static int finish(void **state)
{
    (void)state;
    home_free(home);
    return 0;
}

static struct guest_origin origin_of(const char *text)
{
    struct guest_origin origin;
    assert_true(origin_read(span_of(text), &origin, &problem));
    return origin;
}

static void an_origin_has_one_spelling_and_exact_edges(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        /* typed, spelt, inside, outside */
        {"192.0.2.7", "192.0.2.7", "::ffff:192.0.2.7", "192.0.2.6"},
        {"192.0.2.77/25", "192.0.2.0/25", "192.0.2.127", "192.0.2.128"},
        {"::FFFF:192.0.2.7", "192.0.2.7", "192.0.2.7", "local"},
        {"2001:DB8::1", "2001:db8::/64", "2001:db8::9%eth0", "2001:db8:0:1::"},
        {"2001:db8:f::/47", "2001:db8:e::/47", "2001:db8:e::", "2001:db8:d::"},
        {"::1", "::/64", "::1", "127.0.0.1"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct guest_origin origin = origin_of(cases[i][0]);
        assert_string_equal(origin.text, cases[i][1]);
        assert_true(origin_covers(&origin, cases[i][2], ""));
        assert_false(origin_covers(&origin, cases[i][3], ""));
    }
    static const char *const wrong[] = {
        "",           "192.0.2", "192.0.2.0/0", "192.0.2.0/33",
        "192.0.2.0/", "ann",     "SHA256:ab",   "192.0.2.1 192.0.2.2"};
    for (int i = 0; i < COUNT(wrong); i++)
        assert_false(origin_read(span_of(wrong[i]), &(struct guest_origin){0}, &problem));
}

static void a_faulty_line_lifts_no_ban_and_outlives_an_edit(void **state)
{
    (void)state;
    home_write(home, CONFIG "bans",
               "\357\273\277 192.0.2.7 # rude\r\n\r\nann\r\n; old\r\n\t" KEY "=");
    assert_false(bans_visit(NULL, NULL, &problem));
    assert_non_null(strstr(problem.text, "bans:3: 'ann' is not"));
    assert_true(bans_cover("192.0.2.7", "") && bans_cover("192.0.2.8", KEY));
    assert_false(bans_cover("192.0.2.8", ""));
    struct guest_origin key = origin_of(KEY), address = origin_of("192.0.2.7");
    assert_true(bans_remove(&key, &problem) && bans_add(&address, "again", &problem));
    assert_false(bans_remove(&key, &problem));
    assert_string_equal(home_read(home, CONFIG "bans"), "\nann\n; old\n192.0.2.7  # again\n");
}

static void the_message_is_tidied_or_refused_with_its_line(void **state)
{
    (void)state;
    struct motd motd;
    home_write(home, CONFIG "motd", "\357\273\277\r\n  Hello,\tall \r\n\r\n\r\nBye\r\n\r\n");
    assert_true(motd_read(&motd, &problem));
    static const char *const cases[][2] = {
        {"a\n\033[2J", "motd:2: this line holds U+001B"},
        {"caf\351", "motd:1: this is not UTF-8"},
        {"1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11", "motd:11: the message is longer"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        home_write(home, CONFIG "motd", cases[i][0]);
        assert_false(motd_read(&motd, &problem));
        assert_non_null(strstr(problem.text, cases[i][1]));
    }
    assert_string_equal(motd.text, "Hello, all\n\nBye\n");
    assert_string_equal(motd_join(&motd).text, "Hello, all Bye");
}

static struct host_limits load(const char *text, bool good)
{
    struct host_limits limits;
    home_write(home, CONFIG "hosted.ini", text);
    assert_int_equal(host_limits_load(&limits, &problem), good);
    return limits;
}

static void a_mistake_leaves_the_last_good_limits(void **state)
{
    (void)state;
    assert_int_equal(load("games = 2\nrows = x", false).games, 64);
    assert_false(load("games = 3\nChat = No", true).chat);
    assert_int_equal(load("games = 4\nrows = x", false).games, 3);
    assert_true(load("", true).chat);
    assert_int_equal(load("gmes = 5", false).games, 64);
}

static void a_guest_s_text_cannot_forge_a_line_or_leak_a_code(void **state)
{
    (void)state;
    home_write(home, ".local/share/glyphfire/guests/7K2M-X9Q0/note", "");
    assert_string_equal(host_log_quote("é\" \\\n\033\342\200\256\377").text,
                        "\"é\\u{22} \\u{5C}\\u{A}\\u{1B}\\u{202E}\\u{FFFD}\"");
    assert_string_equal(host_log_quote("me: 7k2m x9qo, 2B4D-6F8H, GAME-OVER").text,
                        "\"me: *********, *********, GAME-OVER\"");
    host_log_from("a\nb", "%s", "c\rd");
    assert_string_equal(strchr(home_read(home, ".local/state/glyphfire/log"), 'Z'),
                        "Z a\\u{A}b c\\u{D}d\n");
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_origin_has_one_spelling_and_exact_edges),
        TEST(a_faulty_line_lifts_no_ban_and_outlives_an_edit),
        TEST(the_message_is_tidied_or_refused_with_its_line),
        TEST(a_mistake_leaves_the_last_good_limits),
        TEST(a_guest_s_text_cannot_forge_a_line_or_leak_a_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
