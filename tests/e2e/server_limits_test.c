/* glyphfire-server's limits, from both sides: whom they stop, and whom they leave alone. */
#include "support/test.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "base/util.h"
#include "support/fresh_server.h"
#include "support/terminal_checks.h"

#define PROBE SSH("server", "true")

static void expect_closed(int connection)
{
    char bytes[256];
    do
        assert_int_equal(poll(&(struct pollfd){connection, POLLIN, 0}, 1, PATIENCE / MILLISECOND),
                         1);
    while (read(connection, bytes, sizeof bytes) > 0);
}

static void idle_connections_keep_nobody_out_and_end_no_game(void **state)
{
    (void)state;
    server = game_server_start(home, "pending-logins-per-address = 4\n", LIST(IN_LEVEL));
    struct rig *rig = server_visit(SSH("server"), "HP");
    int idlers[200];
    for (int i = 0; i < COUNT(idlers); i++)
        idlers[i] = game_server_connect(&server, 1);
    rig_free(server_visit(SSH("server"), "HP"));
    for (int i = 0; i < COUNT(idlers); i++) {
        if (i <= COUNT(idlers) - 4)
            expect_closed(idlers[i]);
        close(idlers[i]);
    }
    rig_send(rig, "p");
    rig_expect_text(rig, "Paused");
    terminal_finish(rig);
}

static void a_connection_has_only_so_long_to_start_a_game(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST(IN_LEVEL));
    struct rig *rig = server_visit(SSH("server"), "HP");
    game_server_set_limits(home, "login-seconds = 1\n");
    kill(server.pid, SIGHUP);
    game_server_expect_words(&server, GAME_SERVER_OUTPUT, "reloaded");
    int idler = game_server_connect(&server, 1);
    server_expect_refusal(SSH("-N", "server"), 255, "");
    expect_closed(idler);
    close(idler);
    terminal_finish(rig);
}

static void those_turned_away_are_told_why(void **state)
{
    (void)state;
    server = game_server_start(home, "connections-per-minute = 1\ngames = 1\n", NULL);
    struct rig *rig = server_visit(SSH("server"), "New game");
    server_expect_refusal(PROBE, 255, "Too many connections from your address");
    game_server_expect_words(&server, GAME_SERVER_LOG, "127.0.0.1 refused: Too many");
    struct rig *late = server_visit(SSH("-b", "127.0.0.2", "server"), "full");
    assert_int_equal(rig_expect_exit(late), 75);
    home_write(home, GAME_SERVER_HOME ".config/glyphfire/bans", "127.0.0.3\n");
    server_expect_refusal(SSH("-b", "127.0.0.3", "server"), 255, "banned");
    rig_free(late);
    rig_free(rig);
}

static void uninvited_keys_cannot_fill_the_log(void **state)
{
    (void)state;
    game_server_key(home, "ecdsa");
    server = game_server_start(home, "", LIST("--allow", home_path(home, "ecdsa.pub")));
    microseconds began = clock_now();
    for (int tries = 0; tries < 3; tries++)
        server_expect_refusal(SSH("-i", game_server_key(home, "ed25519"), "server"), 255,
                              "invited");
    game_server_expect_words(&server, GAME_SERVER_LOG, "127.0.0.1 refused: --allow");
    int lines = 0;
    for (const char *at = home_read(home, GAME_SERVER_LOG); (at = strstr(at, "refused")); at++)
        lines++;
    assert_true(lines <= 1 + (clock_now() - began) / (10 * SECOND));
}

static void a_mistake_at_a_reload_leaves_the_limits_as_they_were(void **state)
{
    (void)state;
    server = game_server_start(home, "connections-per-minute = 1\n", NULL);
    game_server_set_limits(home, "connections-per-minute = lots\n");
    kill(server.pid, SIGHUP);
    game_server_expect_words(&server, GAME_SERVER_OUTPUT, "hosted.ini:1");
    server_expect_refusal(PROBE, 1, "runs no commands");
    server_expect_refusal(PROBE, 255, "Too many");
}

static void a_flood_ends_only_its_own_game(void **state)
{
    (void)state;
    server = game_server_start(home, "input-kib = 4\n", LIST(IN_LEVEL));
    struct rig *other = server_visit(SSH("server"), "HP"), *rig = server_visit(SSH("server"), "HP");
    static char flood[128 << 10];
    memset(flood, 'x', sizeof flood);
    rig_send_bytes(rig, flood, sizeof flood);
    rig_expect_text(rig, "too much too fast");
    rig_expect_text(rig, "enter your code");
    game_server_expect_words(&server, GAME_SERVER_LOG, "127.0.0.1 closed for sending more");
    rig_free(rig);
    rig_send(other, "p");
    rig_expect_text(other, "Paused");
    terminal_finish(other);
}

static void a_game_has_limits_that_a_match_can_lift(void **state)
{
    (void)state;
    server = game_server_start(home, "guest-cpu-seconds = 77\n", NULL);
    struct rig *rig = server_visit(SSH("server"), "New game");
    const char *limits = process_file(home, server_newest_game(), "limits");
    assert_non_null(strstr(limits, "Max cpu time              77 "));
    assert_null(strstr(limits, " 77                   77 "));
    assert_true(
        strstr(limits, "Max address space         268435456 ") ||
        strstr(home_read(home, GAME_SERVER_HOME ".config/glyphfire/hosted.ini"), "mib = 0"));
    kill(server_newest_game(), SIGXCPU);
    rig_expect_text(rig, "used up its processor time");
    rig_expect_restored(rig);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(idle_connections_keep_nobody_out_and_end_no_game),
        SERVER_TEST(a_connection_has_only_so_long_to_start_a_game),
        SERVER_TEST(those_turned_away_are_told_why),
        SERVER_TEST(uninvited_keys_cannot_fill_the_log),
        SERVER_TEST(a_mistake_at_a_reload_leaves_the_limits_as_they_were),
        SERVER_TEST(a_flood_ends_only_its_own_game),
        SERVER_TEST(a_game_has_limits_that_a_match_can_lift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
