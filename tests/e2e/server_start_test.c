/* Starting glyphfire-server: its host key, its mistakes, and what becomes of root's rights. */
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "support/fresh_server.h"

static const char *key_name(void)
{
    return geteuid() == 0 ? "server/host_key" : GAME_SERVER_HOME ".local/share/glyphfire/host_key";
}

static void expect_words(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("no \"%s\" in:\n%s", words, text);
}

static void expect_failure(const char *limits, const char *const *arguments, const char *words)
{
    expect_words(game_server_expect_failure(home, limits, arguments), words);
}

static void the_host_key_is_private_lasts_and_is_the_one_announced(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    expect_words(home_read(home, GAME_SERVER_OUTPUT), "only this machine can reach");
    struct game_server first = server;
    game_server_stop(&server);
    server = game_server_start(home, "", NULL);
    assert_string_equal(server.fingerprint, first.fingerprint);
    server_expect_refusal(SSH("-v", "server", "true"), 1, first.fingerprint);
    struct stat facts;
    assert_int_equal(stat(home_path(home, key_name()), &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
    assert_int_equal(facts.st_uid, geteuid());
}

static void a_host_key_in_a_bad_state_is_never_replaced(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    game_server_stop(&server);
    const char *path = home_write(home, key_name(), "");
    expect_failure("", NULL, "damaged");
    chmod(path, 0644);
    expect_failure("", NULL, "chmod 600");
    assert_string_equal(home_read(home, key_name()), "");
}

static void a_mistake_stops_the_start_and_is_named(void **state)
{
    (void)state;
    expect_failure("gmes = 3\n", NULL, "hosted.ini:1");
    expect_failure("", LIST("--listen", "2222"), "needs an address");
    expect_failure("", LIST("--listen", "127.0.0.1:99999"), "up to 65535");
    expect_failure("", LIST("--level", "1"), "go after --");
    expect_failure("", LIST("--", "--fsp", "30"), "--fsp");
    expect_failure("", LIST("--allow", "a", "--allow", "b"), "only once");
    expect_failure("", LIST("--allow", home_path(home, "missing")), "cannot read");
    expect_failure("", LIST("--allow", home_write(home, "cut", "ssh-ed25519 AAAAC3NzaC1l\n")),
                   "cut:1: this line admits nobody: the key is cut short");
    server = game_server_start(home, "", NULL);
    char *taken = memory_format("127.0.0.1:%s", server.port);
    expect_failure("", LIST("--listen", taken), "in use");
    free(taken);
}

static void expect_unprivileged(pid_t process)
{
    const char *status = process_file(home, process, "status");
    expect_words(status, "Uid:\t65534\t65534\t65534\t65534\nGid:\t65534\t65534\t65534\t65534\n");
    expect_words(status, "Groups:\t65534 \n");
}

static void under_root_nothing_that_hears_a_guest_is_privileged(void **state)
{
    (void)state;
    if (geteuid() != 0)
        skip();
    server = game_server_start(home, "", NULL);
    struct rig *rig = server_visit(SSH("server"), "New game");
    expect_unprivileged(server_newest_child(server.pid));
    expect_unprivileged(server_newest_game());
    rig_free(rig);
    /* It is there for root to edit, and stays the account's to add to. */
    struct stat bans;
    assert_int_equal(stat(home_path(home, GAME_SERVER_HOME ".config/glyphfire/bans"), &bans), 0);
    assert_int_equal(bans.st_uid, 65534);
    assert_int_equal(chmod(home_path(home, ""), 0700), 0);
    expect_failure("", NULL, "who cannot use");
    assert_int_equal(chown(home_path(home, GAME_SERVER_HOME), 0, 0), 0);
    expect_failure("", NULL, "neither may be root");
}

static void expect_of_admin(const char *command, const char *words)
{
    char *own_home = memory_format("HOME=%s", home_path(server.home, GAME_SERVER_HOME));
    char *directory = memory_format("GLYPHFIRE_SERVER_DIR=%s", home_path(server.home, "server"));
    struct capture admin = capture_run((struct capture_setup){
        .argv = LIST("glyphfire-admin", command),
        .environment = LIST(geteuid() == 0 ? directory : own_home, "LSAN_OPTIONS=detect_leaks=0"),
        .home = server.home});
    expect_words(admin.status ? admin.err.bytes : admin.out.bytes, words);
    capture_free(&admin);
    free(directory);
    free(own_home);
}

static void the_operator_s_commands_find_the_server(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    struct rig *rig = server_visit(SSH("ann@server"), "New game");
    expect_of_admin("who", "ann               127.0.0.1");
    expect_of_admin("reload", "Games told: 1");
    game_server_expect_words(&server, GAME_SERVER_OUTPUT, "reloaded");
    rig_free(rig);
    expect_of_admin("stop", "Stopped");
    game_server_expect_words(&server, GAME_SERVER_OUTPUT, "stopping");
}

static void under_root_a_build_that_guests_cannot_reach_still_plays(void **state)
{
    (void)state;
    if (geteuid() != 0)
        skip();
    char *path = get_current_dir_name();
    const char *closed = home_path(home, "closed");
    assert_int_equal(mkdir(closed, 0700), 0);
    capture_expect_success(home, LIST("cp", "glyphfire", "glyphfire-admin", "glyphfire-scores",
                                      "glyphfire-server", closed));
    assert_int_equal(chdir(closed), 0);
    struct home *own = home_new(); /* its PATH begins with the directory that we are in */
    assert_int_equal(chdir(path), 0);
    free(path);
    server = game_server_start(own, "", NULL);
    rig_free(server_visit(SSH("server"), "New game"));
    assert_int_equal(access(home_path(own, "server/glyphfire"), X_OK), 0);
    expect_of_admin("board", "No scores yet");
    game_server_stop(&server);
    home_free(own);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(the_host_key_is_private_lasts_and_is_the_one_announced),
        SERVER_TEST(a_host_key_in_a_bad_state_is_never_replaced),
        SERVER_TEST(a_mistake_stops_the_start_and_is_named),
        SERVER_TEST(the_operator_s_commands_find_the_server),
        SERVER_TEST(under_root_nothing_that_hears_a_guest_is_privileged),
        SERVER_TEST(under_root_a_build_that_guests_cannot_reach_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
