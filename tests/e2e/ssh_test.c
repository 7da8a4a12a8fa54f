/* Play through real OpenSSH. */
#include "support/test.h"

#include "render/render.h"
#include "support/capture.h"
#include "support/sshd.h"
#include "support/terminal_checks.h"

static struct home *home;
static struct sshd sshd;

#define SSH(...) LIST("ssh", "-F", sshd.client_config, __VA_ARGS__)

static struct rig *log_in(const char *command)
{
    return rig_start((struct rig_setup){.argv = SSH("-tt", "server", command), .home = home});
}

static void a_game_is_played_resized_and_left(void **state)
{
    (void)state;
    struct rig *rig = log_in("glyphfire; echo over $?; read -r line; echo \"<${#line}>\"");
    rig_expect_text(rig, "New game");
    rig_send(rig, "\r\r\t");
    rig_expect_text(rig, "round trip");
    terminal_turn(rig);
    rig_expect_frames(rig, 20);
    terminal_expect_detail(rig, DETAIL_HIGH, DETAIL_HIGH);
    rig_release(rig);
    rig_resize(rig, 19, 5);
    rig_expect_text(rig, "too small");
    rig_resize(rig, 100, 30);
    rig_expect_text(rig, "Paused");
    /* The last row: Q does nothing in a pause that opened by itself. */
    rig_send(rig, PRESS_UP "\r");
    rig_expect_text(rig, "over 0");
    rig_send(rig, "typed\n");
    rig_expect_text(rig, "<5>"); /* its length, since a stray answer would not show */
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_expect_restored(rig);
    rig_free(rig);
}

static void a_dropped_connection_leaves_a_run_to_resume(void **state)
{
    (void)state;
    struct rig *rig = log_in("glyphfire --level 2");
    rig_expect_text(rig, "HP");
    terminal_turn(rig);
    rig_expect_frames(rig, 5);
    rig_free(rig);

    rig = log_in("glyphfire --resume");
    rig_expect_text(rig, "Paused");
    rig_send(rig, "\r");
    rig_expect_text(rig, "Fortress");
    terminal_finish(rig);
}

static void with_no_tty_the_message_says_how_to_get_one(void **state)
{
    (void)state;
    struct capture capture =
        capture_run((struct capture_setup){.argv = SSH("-T", "server", "glyphfire"), .home = home});
    assert_int_equal(capture.status, 1);
    assert_non_null(strstr(capture.err.bytes, "-t"));
    capture_free(&capture);
}

static int start_server(void **state)
{
    (void)state;
    home = home_new();
    sshd = sshd_start(home, "");
    return 0;
}

static int stop_server(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    home_free(home);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_resized_and_left),
        cmocka_unit_test(a_dropped_connection_leaves_a_run_to_resume),
        cmocka_unit_test(with_no_tty_the_message_says_how_to_get_one),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
