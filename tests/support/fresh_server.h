/* For cmocka tests that each start a glyphfire-server in a new home. */
#pragma once

#include "support/capture.h"
#include "support/game_server.h"
#include "support/rig.h"

#define SERVER_TEST(test) cmocka_unit_test_setup_teardown(test, server_set_up, server_tear_down)
#define SSH(...) LIST("ssh", "-F", server.client_config, __VA_ARGS__)
#define IN_LEVEL "--", "--level", "1"

static struct home *home;
static struct game_server server;

static inline int server_set_up(void **state)
{
    (void)state;
    home = home_new();
    return 0;
}

static inline int server_tear_down(void **state)
{
    (void)state;
    game_server_stop(&server);
    home_free(home);
    return 0;
}

static inline struct rig *server_visit(const char *const *argv, const char *awaited)
{
    struct rig *rig = rig_start((struct rig_setup){.argv = argv, .home = home, .columns = 120});
    rig_expect_text(rig, awaited);
    return rig;
}

static inline void server_expect_refusal(const char *const *argv, int status, const char *words)
{
    struct capture capture = capture_run((struct capture_setup){.argv = argv, .home = home});
    if (capture.status != status || !strstr(capture.err.bytes, words))
        harness_fail("status %d, and not %d with \"%s\":\n%s", capture.status, status, words,
                     capture.err.bytes);
    capture_free(&capture);
}

static inline pid_t server_newest_child(pid_t parent)
{
    pid_t children[64];
    int count = process_children(parent, children, 64);
    MUST(count > 0);
    return children[count - 1];
}

static inline pid_t server_newest_game(void)
{
    return server_newest_child(server_newest_child(server.pid));
}
