/* Play through glyphfire-server with real clients, and each way in which it can end. */
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "base/platform_process.h"
#include "base/platform_tcp.h"
#include "support/fresh_server.h"
#include "support/menu.h"
#include "support/terminal_checks.h"

#define KEYED SSH("-i", game_server_key(home, "ed25519"), "ann@server")

static int64_t bytes_on_the_wire(void)
{
    char *words = platform_process_variable(server_newest_game(), "SSH_CONNECTION");
    struct connection connection;
    struct tcp_state state;
    assert_true(address_parse_connection(words, &connection));
    free(words);
    return platform_tcp_state(&connection, &state) ? state.written : -1;
}

static void expect_compressed_play(const char *const *argv)
{
    struct rig *rig = server_visit(argv, "HP");
    terminal_turn(rig);
    while (rig_output(rig).size < 30000)
        rig_expect_frames(rig, 1);
    size_t shown = rig_output(rig).size;
    int64_t sent = bytes_on_the_wire();
    terminal_finish(rig);
    if (sent < 0)
        skip();
    assert_in_range(sent, 1, shown / 2);
}

static void every_client_plays_and_gets_compression_unasked(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST(IN_LEVEL));
    expect_compressed_play(SSH("server"));
    expect_compressed_play(LIST("plink", "-batch", "-t", "-hostkey", server.fingerprint, "-P",
                                server.port, "ann@127.0.0.1"));
    expect_compressed_play(LIST("dbclient", "-y", "-p", server.port, "ann@127.0.0.1"));
}

static void a_game_is_resized_and_outlasts_new_keys(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST(IN_LEVEL));
    const char *log = home_path(home, "ssh.log");
    struct rig *rig = server_visit(SSH("-v", "-E", log, "-o", "RekeyLimit=1K", "server"), "HP");
    terminal_turn(rig);
    rig_expect_frames(rig, 8);
    rig_release(rig);
    rig_resize(rig, 19, 5);
    rig_expect_text(rig, "too small");
    rig_resize(rig, 100, 30);
    rig_expect_text(rig, "Paused");
    terminal_finish(rig);
    const char *first = strstr(home_read(home, "ssh.log"), "SSH2_MSG_NEWKEYS received");
    assert_non_null(strstr(first + 1, "SSH2_MSG_NEWKEYS received"));
}

static struct rig *begin_run(void)
{
    struct rig *rig = server_visit(KEYED, "New game");
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "HP 100");
    terminal_turn(rig);
    rig_expect_frames(rig, 3);
    rig_release(rig);
    return rig;
}

static void a_dropped_link_leaves_a_run_for_the_same_key(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    rig_free(begin_run());
    game_server_expect_words(&server, GAME_SERVER_LOG, "link lost");
    rig_free(server_visit(KEYED, "Continue"));
}

static void a_stop_saves_each_run_and_says_so(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    struct rig *rig = begin_run();
    int idler = game_server_connect(&server, 1);
    kill(server.pid, SIGTERM);
    rig_expect_exit(rig);
    rig_expect_restored(rig);
    assert_true(rig_shows(rig, "server is stopping") && rig_shows(rig, "run is saved"));
    rig_free(rig);
    game_server_stop(&server);
    close(idler);
    server = game_server_start(home, "", NULL);
    rig_free(server_visit(KEYED, "Continue"));
}

static void a_killed_game_leaves_a_sound_terminal_and_the_others_playing(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST(IN_LEVEL));
    struct rig *other = server_visit(SSH("server"), "HP"), *rig = server_visit(KEYED, "HP");
    kill(server_newest_game(), SIGKILL);
    assert_int_equal(rig_expect_exit(rig), 128 + SIGKILL);
    rig_expect_restored(rig);
    assert_true(rig_shows(rig, "ended unexpectedly"));
    game_server_expect_words(&server, GAME_SERVER_LOG, "signal 9");
    rig_free(rig);
    rig_send(other, "p");
    rig_expect_text(other, "Paused");
    terminal_finish(other);
}

static void a_killed_game_leaves_no_answer_for_the_guest_s_shell(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST(IN_LEVEL));
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("sh", "-c",
                     "ssh -F \"$0\" server; echo Type; read -r line; echo \"<$line>\" | cat -v",
                     server.client_config),
        .home = home,
        .link.round_trip_ms = 200});
    rig_expect_text(rig, "HP");
    rig_hold(rig, PRESS_RIGHT, 0, 30 * MILLISECOND);
    rig_expect_frames(rig, 5);
    rig_release(rig);
    kill(server_newest_game(), SIGKILL);
    rig_expect_text(rig, "Type");
    rig_send(rig, "mine\r");
    rig_expect_text(rig, "<mine>");
    rig_free(rig);
}

static void guests_outlive_a_killed_server_and_a_new_one_takes_its_port(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST(IN_LEVEL));
    struct rig *rig = server_visit(SSH("server"), "HP");
    kill(server.pid, SIGKILL);
    waitpid(server.pid, NULL, 0);
    char *address = memory_format("127.0.0.1:%s", server.port);
    server = game_server_start(home, "", LIST("--listen", address));
    free(address);
    rig_free(server_visit(SSH("server"), "New game"));
    rig_send(rig, "p");
    rig_expect_text(rig, "Paused");
    terminal_finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(every_client_plays_and_gets_compression_unasked),
        SERVER_TEST(a_game_is_resized_and_outlasts_new_keys),
        SERVER_TEST(a_dropped_link_leaves_a_run_for_the_same_key),
        SERVER_TEST(a_stop_saves_each_run_and_says_so),
        SERVER_TEST(a_killed_game_leaves_a_sound_terminal_and_the_others_playing),
        SERVER_TEST(a_killed_game_leaves_no_answer_for_the_guest_s_shell),
        SERVER_TEST(guests_outlive_a_killed_server_and_a_new_one_takes_its_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
