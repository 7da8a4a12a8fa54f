/* The game starts, at the right size, wherever other full-screen programs do. */
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

#include "base/util.h"
#include "support/capture.h"
#include "support/terminal_checks.h"

#define XOFF "\023"
#define XON "\021"

static bool is_painted(const struct rig *rig, int column, int row)
{
    return emulator_cell(rig_emulator(rig), column, row).background != DEFAULT_COLOR;
}

static bool reaches(struct rig *rig, const void *context)
{
    const int *size = context;
    return is_painted(rig, size[0] - 1, size[1] - 1);
}

static void expect_to_reach(struct rig *rig, int columns, int rows)
{
    rig_expect(rig, reaches, (int[]){columns, rows}, "a picture up to the corner");
}

/* su -c leaves no controlling terminal, so no SIGWINCH, and a device that cannot be opened. */
static void it_plays_on_inherited_descriptors_and_leaves_them_blocking(void **state)
{
    (void)state;
    const char *script = "chmod 0 $(tty); $0 setsid glyphfire --level 1; echo over; head -n 1";
    struct rig *rig = terminal_play((struct rig_setup){
        .argv = LIST("sh", "-c", script,
                     geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : "env")});
    rig_send(rig, "p");
    rig_expect_text(rig, "Paused");
    rig_resize(rig, 100, 30);
    expect_to_reach(rig, 100, 30);
    rig_send(rig, CONTROL_C);
    rig_expect_text(rig, "over");
    rig_send(rig, "typed\n");
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_expect_restored(rig);
    rig_free(rig);
}

static void it_plays_in_utf8_with_no_locale_files(void **state)
{
    (void)state;
    const char *hide = "mount -t tmpfs none /usr/lib/locale && exec \"$0\" --level 1";
    struct capture trial = capture_run(
        (struct capture_setup){.argv = LIST("unshare", "-Urm", "sh", "-c", hide, "echo")});
    int status = trial.status;
    capture_free(&trial);
    if (status != 0)
        skip();
    struct rig *rig = terminal_play(
        (struct rig_setup){.argv = LIST("unshare", "-Urm", "sh", "-c", hide, "glyphfire")});
    rig_send(rig, "p");
    rig_expect_text(rig, "│> ");
    assert_true(rig_shows(rig, "▄"));
    assert_false(rig_shows(rig, "??"));
    terminal_finish(rig);
}

static void with_no_size_from_the_kernel_it_asks_the_terminal(void **state)
{
    (void)state;
    struct rig *rig =
        terminal_play((struct rig_setup){.columns = 132,
                                         .rows = 43,
                                         .unsized = true,
                                         .environment = LIST("COLUMNS=60", "LINES=20")});
    expect_to_reach(rig, 132, 43);
    emulator_resize(rig_emulator(rig), 140, 50);
    rig_send(rig, CONTROL_L);
    expect_to_reach(rig, 140, 50);
    terminal_finish(rig);
}

static void a_silent_terminal_has_the_size_of_the_environment_or_the_entry(void **state)
{
    (void)state;
    static const struct {
        const char *term, *columns, *lines;
        int size[2];
    } cases[] = {
        {"TERM=xterm-256color", "COLUMNS=100", "LINES=30", {100, 30}},
        {"TERM=screen-w", "COLUMNS", "LINES", {132, 24}},
        {"TERM=linux", "COLUMNS=-3", "LINES=x", {80, 24}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = terminal_play(
            (struct rig_setup){.argv = GAME("--level", "1", "--painter", "direct"),
                               .environment = LIST(cases[i].term, cases[i].columns, cases[i].lines),
                               .columns = 140,
                               .rows = 40,
                               .unsized = true,
                               .never_answers = true});
        expect_to_reach(rig, cases[i].size[0], cases[i].size[1]);
        assert_int_equal(emulator_cell(rig_emulator(rig), 100, 35).code, ' ');
        assert_int_equal(emulator_cell(rig_emulator(rig), 135, 5).code, ' ');
        terminal_finish(rig);
    }
}

static void xoff_stops_the_output_only_for_a_terminal_that_needs_it(void **state)
{
    (void)state;
    static const struct {
        const char *term;
        bool stops;
    } cases[] = {{"TERM=vt100", true},  {"TERM=vt320", true},      {"TERM=vt525", true},
                 {"TERM=xterm", false}, {"TERM=linux", false},     {"TERM=putty", false},
                 {"TERM=vte", false},   {"TERM=xterm-mono", false}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = terminal_play(
            (struct rig_setup){.environment = LIST(cases[i].term), .simulated_clock = true});
        terminal_turn(rig);
        rig_send(rig, XOFF);
        rig_advance(rig, 100 * MILLISECOND);
        int frames = rig_frames(rig);
        rig_advance(rig, 200 * MILLISECOND);
        assert_int_equal(rig_frames(rig) == frames, cases[i].stops);
        rig_send(rig, XON);
        rig_expect_frames(rig, 2);
        terminal_finish(rig);
    }
}

static bool has_drawn(struct rig *rig, const void *context)
{
    (void)context;
    return rig_status(rig) >= 0 || rig_output(rig).size > 500;
}

/* One entry for each way to address the cursor, to set colours, and to lack something. */
static void odd_terminals_play_or_are_refused(void **state)
{
    (void)state;
    static const char *const terms[] = {
        "TERM=adm3a", "TERM=hp2621",  "TERM=wy350",  "TERM=d200",     "TERM=hz1500",
        "TERM=ansi",  "TERM=sun",     "TERM=qnx",    "TERM=tek4014",  "TERM=xterm-direct",
        "TERM=act4",  "TERM=ibm3151", "TERM=regent", "TERM=minitel1", "TERM=unknown"};
    for (int i = 0; i < COUNT(terms); i++) {
        struct rig *rig = rig_start((struct rig_setup){.argv = PLAY,
                                                       .environment = LIST(terms[i]),
                                                       .columns = 300,
                                                       .rows = 130,
                                                       .never_answers = true,
                                                       .simulated_clock = true});
        rig_expect(rig, has_drawn, NULL, "a frame or a refusal");
        rig_send(rig, CONTROL_C);
        int status = rig_expect_exit(rig);
        assert_true(status == 128 + SIGINT || (status == 1 && rig_shows(rig, "cannot move")));
        rig_free(rig);
    }
}

/* The shell's read counts what it gets, since a stray reply would not show. */
static void no_reply_reaches_the_shell_after_an_instant_end(void **state)
{
    (void)state;
    static const int endings[] = {SIGTERM, SIGABRT};
    for (int i = 0; i < COUNT(endings); i++) {
        struct rig *rig = rig_start(
            (struct rig_setup){.argv = LIST("sh", "-c",
                                            "trap : TERM ABRT; ulimit -c 0; glyphfire; echo over; "
                                            "read -r line; echo \"<${#line}>\""),
                               .link = {.round_trip_ms = 900},
                               .unsized = true,
                               .simulated_clock = true});
        rig_expect_text(rig, "New game");
        assert_true(terminal_was_sent(rig, "\033[c"));
        assert_int_equal(kill(-rig_pid(rig), endings[i]), 0);
        rig_expect_text(rig, "over");
        rig_send(rig, "typed\n");
        rig_expect_text(rig, "<5>");
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_on_inherited_descriptors_and_leaves_them_blocking),
        cmocka_unit_test(it_plays_in_utf8_with_no_locale_files),
        cmocka_unit_test(with_no_size_from_the_kernel_it_asks_the_terminal),
        cmocka_unit_test(a_silent_terminal_has_the_size_of_the_environment_or_the_entry),
        cmocka_unit_test(xoff_stops_the_output_only_for_a_terminal_that_needs_it),
        cmocka_unit_test(odd_terminals_play_or_are_refused),
        cmocka_unit_test(no_reply_reaches_the_shell_after_an_instant_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
