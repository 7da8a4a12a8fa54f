/* The game inside a real tmux and a real screen, each with a server of its own. */
#include "support/test.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/rig.h"

static void play_and_quit(struct home *home, const char *const *argv, const char *const *changes)
{
    struct rig *rig =
        rig_start((struct rig_setup){.argv = argv, .environment = changes, .home = home});
    rig_expect_text(rig, "New game");
    rig_send(rig, "\r\r");
    rig_expect_text(rig, "HP 100");
    rig_expect_text(rig, "▄");
    rig_resize(rig, 100, 30);
    rig_send(rig, "\t");
    rig_expect_text(rig, "round trip");
    rig_send(rig, "\033");
    rig_expect_text(rig, "Paused");
    rig_send(rig, "q");
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_free(rig);
}

/* Both servers are told to end with their client, so that a failure leaves none behind. */
static void it_plays_in_tmux(void **state)
{
    (void)state;
    struct home *home = home_new();
    play_and_quit(home,
                  LIST("tmux", "-S", home_path(home, "socket"), "-f",
                       home_write(home, "tmux.conf", "set -s exit-unattached on\n"), "new-session",
                       "env", "glyphfire"),
                  NULL);
    home_free(home);
}

static void it_plays_in_screen(void **state)
{
    (void)state;
    struct home *home = home_new();
    char *sockets = memory_format("SCREENDIR=%s", home_path(home, "sockets"));
    play_and_quit(
        home, LIST("screen", "-c", home_write(home, "screenrc", "autodetach off\n"), "glyphfire"),
        LIST(sockets));
    free(sockets);
    home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_in_tmux),
        cmocka_unit_test(it_plays_in_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
