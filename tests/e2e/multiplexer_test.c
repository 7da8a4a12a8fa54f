/* The game inside a real tmux and a real screen, each with a server of its own. */
#include "support/test.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/rig.h"

#define TMUX_SETTINGS "set -s exit-unattached on\n"

/* Both servers are told to end with their client, so that a failure leaves none behind. */
static struct rig *start_in_tmux(struct home *home, const char *settings, const char *term)
{
    return rig_start((struct rig_setup){.argv = LIST("tmux", "-S", home_path(home, "socket"), "-f",
                                                     home_write(home, "tmux.conf", settings),
                                                     "new-session", "env", "glyphfire"),
                                        .environment = LIST(term),
                                        .home = home});
}

static struct rig *start_in_screen(struct home *home, bool never_answers)
{
    char *sockets = memory_format("SCREENDIR=%s", home_path(home, "sockets"));
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("screen", "-c", home_write(home, "screenrc", "autodetach off\n"), "glyphfire"),
        .environment = LIST(sockets),
        .home = home,
        .never_answers = never_answers});
    free(sockets);
    return rig;
}

static void begin_a_game(struct rig *rig)
{
    rig_expect_text(rig, "New game");
    rig_send(rig, "\r\r");
    rig_expect_text(rig, "HP 100");
}

static void quit(struct rig *rig)
{
    struct home *home = rig_home(rig);
    rig_send(rig, "\003");
    rig_expect_exit(rig);
    rig_free(rig);
    home_free(home);
}

static void play_and_quit(struct rig *rig)
{
    begin_a_game(rig);
    rig_expect_text(rig, "▄");
    rig_resize(rig, 100, 30);
    rig_send(rig, "\t");
    rig_expect_text(rig, "round trip");
    rig_send(rig, "\033");
    rig_expect_text(rig, "Paused");
    quit(rig);
}

static void it_plays_in_tmux(void **state)
{
    (void)state;
    play_and_quit(start_in_tmux(home_new(), TMUX_SETTINGS, "TERM=xterm-256color"));
}

static void it_plays_in_screen(void **state)
{
    (void)state;
    play_and_quit(start_in_screen(home_new(), false));
}

static void expect_shades(struct rig *rig)
{
    begin_a_game(rig);
    rig_expect_no_text(rig, "▄");
    rig_expect_text(rig, "▒");
}

static void tmux_on_the_console_gets_shades(void **state)
{
    (void)state;
    struct rig *rig = start_in_tmux(home_new(), TMUX_SETTINGS, "TERM=linux");
    expect_shades(rig);
    quit(rig);
}

static bool was_asked(struct rig *rig, const void *context)
{
    (void)context;
    return memmem(rig_output(rig).bytes, rig_output(rig).size, "\033[>c\033[c", 7) != NULL;
}

static void screen_on_the_console_gets_shades(void **state)
{
    (void)state;
    struct rig *rig = start_in_screen(home_new(), true);
    rig_expect(rig, was_asked, NULL, "a query to pass through screen");
    rig_send(rig, "\033[?6c");
    expect_shades(rig);
    quit(rig);
}

static bool shows_color(struct rig *rig, const void *context)
{
    const int *range = context;
    for (int column = 0; column < 80; column++) {
        int color = emulator_cell(rig_emulator(rig), column, 10).background;
        if (color >= range[0] && color <= range[1])
            return true;
    }
    return false;
}

static void tmux_gets_the_colours_that_it_passes_on_whatever_term_says(void **state)
{
    (void)state;
    struct rig *rig = start_in_tmux(home_new(), TMUX_SETTINGS "set -g default-terminal screen\n",
                                    "TERM=xterm-256color");
    begin_a_game(rig);
    rig_expect(rig, shows_color, (int[]){16, 255}, "one of 256 colours");
    quit(rig);
}

static void tmux_gets_24_bits_where_it_passes_them_on(void **state)
{
    (void)state;
    struct rig *rig = start_in_tmux(home_new(), TMUX_SETTINGS, "TERM=xterm-direct");
    begin_a_game(rig);
    rig_expect(rig, shows_color, (int[]){DIRECT_COLOR, DIRECT_COLOR}, "a 24-bit colour");
    quit(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_in_tmux),
        cmocka_unit_test(it_plays_in_screen),
        cmocka_unit_test(tmux_on_the_console_gets_shades),
        cmocka_unit_test(screen_on_the_console_gets_shades),
        cmocka_unit_test(tmux_gets_the_colours_that_it_passes_on_whatever_term_says),
        cmocka_unit_test(tmux_gets_24_bits_where_it_passes_them_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
