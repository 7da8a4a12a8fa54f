/* A server's faults reach its operator's log, and never a guest. */
#include "support/test.h"

#include <string.h>

#include "base/util.h"
#include "support/fresh_home.h"
#include "support/menu.h"

#define CONFIG ".config/glyphfire/"
#define GUEST ".local/share/glyphfire/guests/AAAA-AAAA/"
#define HIDDEN "the server has a fault"

static struct rig *visit(const char *option)
{
    return rig_start((struct rig_setup){.argv = LIST("glyphfire", "--hosted", option),
                                        .environment = LIST("SSH_CONNECTION=192.0.2.7 1 ::1 22"),
                                        .home = home,
                                        .columns = 160});
}

static void expect_only_logged(const struct rig *rig, const char *words)
{
    const char *log = home_read(home, ".local/state/glyphfire/log");
    if (!strstr(log, words) || !strstr(log, "Z 192.0.2.7 ") || strstr(log, "AAAA"))
        fail_msg("expected '%s', an address and no code in: %s", words, log);
    assert_false(rig_shows(rig, words) || rig_shows(rig, home_path(home, "")) ||
                 rig_shows(rig, "glyphfire/"));
}

static void a_server_that_cannot_start_tells_its_operator_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--fps=fast", "fast"},           {"--nonsense", "nonsense"}, {"--data=no-art", "no-art"},
        {"--level=no.level", "no.level"}, {"--level=99", "99"},
    };
    for (int index = 0; index < COUNT(cases); index++) {
        struct rig *rig = visit(cases[index][0]);
        assert_in_range(rig_expect_exit(rig), 1, 2);
        assert_true(rig_shows(rig, HIDDEN));
        expect_only_logged(rig, cases[index][1]);
        rig_free(rig);
    }
}

static void a_mistake_in_the_host_s_settings_troubles_no_guest(void **state)
{
    (void)state;
    home_write(home, CONFIG "settings.ini", "volume = loud\n");
    struct rig *rig = visit(NULL);
    rig_expect_text(rig, "New game");
    expect_only_logged(rig, "settings.ini:1");
    rig_free(rig);
}

static void the_board_s_faults_are_hidden_even_with_a_bare_file_name(void **state)
{
    (void)state;
    struct rig *rig = visit("--db=."); /* a directory, wherever the game starts */
    menu_choose(rig, "More");
    menu_choose(rig, "Leaderboard");
    rig_expect_text(rig, "server has a fault");
    expect_only_logged(rig, " .: ");
    rig_free(rig);
}

static void faults_in_a_guest_s_folder_are_logged_without_its_code(void **state)
{
    (void)state;
    home_write(home, GUEST "settings.ini", "volume = loud\n");
    home_write(home, GUEST "runs", "a file where a directory should be");
    struct rig *rig = visit(NULL);
    menu_choose(rig, "Enter your code");
    rig_send(rig, "aaaa-aaaa\r");
    rig_expect_text(rig, "default settings");
    expect_only_logged(rig, "guests/*/settings.ini:1");
    rig_send(rig, "\r");
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, HIDDEN);
    expect_only_logged(rig, "guests/*/runs/");
    rig_free(rig);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_server_that_cannot_start_tells_its_operator_why),
        TEST(a_mistake_in_the_host_s_settings_troubles_no_guest),
        TEST(the_board_s_faults_are_hidden_even_with_a_bare_file_name),
        TEST(faults_in_a_guest_s_folder_are_logged_without_its_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
