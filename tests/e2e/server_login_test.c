/* Who glyphfire-server lets in, as whom, and what they may ask for. */
#include "support/test.h"

#include <libssh/libssh.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform_process.h"
#include "support/fresh_server.h"

#define KEY(type) "-i", game_server_key(home, type)
#define NOT_INVITED "admits only invited keys"

static void expect_variable(const char *name, const char *expected)
{
    char *value = platform_process_variable(server_newest_game(), name);
    assert_string_equal(value ? value : "(unset)", expected ? expected : "(unset)");
    free(value);
}

static void expect_identity(const char *type)
{
    struct capture listing = capture_run((struct capture_setup){
        .argv = LIST("ssh-keygen", "-l", "-f", game_server_key(home, type)), .home = home});
    expect_variable("GLYPHFIRE_KEY", strtok(strstr(listing.out.bytes, "SHA256:"), " "));
    capture_free(&listing);
}

static void the_first_key_is_the_identity_and_none_is_needed(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    struct rig *rig = server_visit(SSH(KEY("rsa"), KEY("ed25519"), "ann@server"), "New game");
    expect_identity("rsa");
    expect_variable("GLYPHFIRE_USER", "ann");
    expect_variable("GLYPHFIRE_COMPRESSED", "1");
    rig_free(rig);
    rig = server_visit(SSH("server"), "Enter your code");
    expect_variable("GLYPHFIRE_KEY", NULL);
    rig_free(rig);
}

static void nothing_of_the_client_s_environment_gets_in(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    struct rig *rig = server_visit(
        SSH("-o", "SetEnv=GLYPHFIRE_KEY=forged LANG=C TERM=../../etc/passwd", "server"),
        "New game");
    expect_variable("GLYPHFIRE_KEY", NULL);
    expect_variable("LANG", NULL);
    expect_variable("TERM", NULL);
    rig_free(rig);
    rig = server_visit(SSH("-o", "SetEnv=TERM=screen-256color", "server"), "New game");
    expect_variable("TERM", "screen-256color");
    rig_free(rig);
}

static ssh_session connect_without_zlib(void)
{
    ssh_session session = ssh_new();
    ssh_options_set(session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(session, SSH_OPTIONS_FD, &(int){game_server_connect(&server, 1)});
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(session, SSH_OPTIONS_SSH_DIR, home_path(home, ""));
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none");
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, "none");
    assert_int_equal(ssh_connect(session), SSH_OK);
    return session;
}

static ssh_channel open_game(ssh_session session)
{
    ssh_channel channel = ssh_channel_new(session);
    assert_int_equal(ssh_channel_open_session(channel), SSH_OK);
    assert_int_equal(ssh_channel_request_pty_size(channel, "xterm", 1 << 30, -1), SSH_OK);
    assert_int_equal(ssh_channel_request_shell(channel), SSH_OK);
    char first = 0;
    ssh_channel_read_timeout(channel, &first, 1, false, PATIENCE / MILLISECOND);
    assert_int_equal(first, '\033');
    return channel;
}

static void a_key_that_is_only_shown_counts_for_nothing(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    ssh_key key = NULL;
    game_server_key(home, "ed25519");
    assert_int_equal(ssh_pki_import_pubkey_file(home_path(home, "ed25519.pub"), &key), SSH_OK);
    ssh_session session = connect_without_zlib();
    assert_int_equal(ssh_userauth_try_publickey(session, "ann", key), SSH_AUTH_SUCCESS);
    assert_int_equal(ssh_userauth_kbdint(session, "ann", NULL), SSH_AUTH_SUCCESS);
    ssh_channel channel = open_game(session);
    expect_variable("GLYPHFIRE_COMPRESSED", NULL);
    expect_variable("GLYPHFIRE_KEY", NULL);
    assert_int_equal(ssh_channel_request_shell(channel), SSH_ERROR);
    assert_int_equal(ssh_channel_open_session(ssh_channel_new(session)), SSH_ERROR);
    ssh_free(session);
    ssh_key_free(key);
}

static void there_is_a_terminal_and_nothing_else(void **state)
{
    (void)state;
    server = game_server_start(home, "", NULL);
    char *target = memory_format("127.0.0.1:%s", server.port);
    server_expect_refusal(SSH("server", "true"), 1, "runs no commands");
    server_expect_refusal(SSH("-s", "server", "sftp"), 1, "runs no commands");
    server_expect_refusal(SSH("-T", "server"), 1, "needs a terminal");
    server_expect_refusal(SSH("-W", target, "server"), 255, "prohibited");
    server_expect_refusal(SSH("-N", "-R", "0", "-o", "ExitOnForwardFailure=yes", "server"), 255,
                          "forwarding failed");
    free(target);
}

static const char *allow(const char *options, const char *type)
{
    game_server_key(home, type);
    char *name = memory_format("%s.pub", type);
    char *text =
        memory_format("\xEF\xBB\xBF# friends\r\n\r\n  %s %s", options, home_read(home, name));
    const char *path = home_write(home, "allowed", text);
    free(name);
    free(text);
    return path;
}

static void only_listed_keys_get_in_and_the_list_is_live(void **state)
{
    (void)state;
    server = game_server_start(home, "", LIST("--allow", allow("from=\"127.0.0.0/8\"", "ecdsa")));
    struct rig *rig = server_visit(SSH(KEY("ed25519"), KEY("ecdsa"), "server"), "New game");
    expect_identity("ecdsa");
    rig_free(rig);
    server_expect_refusal(SSH("server"), 255, NOT_INVITED);
    server_expect_refusal(SSH(KEY("ed25519"), "server"), 255, NOT_INVITED);
    game_server_expect_words(&server, GAME_SERVER_LOG, "--allow does not admit SHA256:");

    allow("from=\"192.0.2.*\"", "ecdsa");
    server_expect_refusal(SSH(KEY("ecdsa"), "server"), 255, NOT_INVITED);
    allow("command=\"backup\"", "ecdsa");
    server_expect_refusal(SSH(KEY("ecdsa"), "server"), 255, NOT_INVITED);
    game_server_expect_words(&server, GAME_SERVER_OUTPUT, "allowed:3: this line admits nobody");
    const char *path = allow("", "ed25519");
    server_expect_refusal(SSH(KEY("ed25519"), "server", "true"), 1, "runs no commands");
    unlink(path);
    server_expect_refusal(SSH(KEY("ed25519"), "server"), 255, NOT_INVITED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(the_first_key_is_the_identity_and_none_is_needed),
        SERVER_TEST(nothing_of_the_client_s_environment_gets_in),
        SERVER_TEST(a_key_that_is_only_shown_counts_for_nothing),
        SERVER_TEST(there_is_a_terminal_and_nothing_else),
        SERVER_TEST(only_listed_keys_get_in_and_the_list_is_live),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
