/* However the game ends or stops, the shell gets its terminal back as it was. */
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/util.h"
#include "support/capture.h"
#include "support/terminal_checks.h"

/* The crashes here are on purpose, and none of a sanitizer's business. */
#define UNWATCHED                                                                                  \
    LIST("ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0", "UBSAN_OPTIONS")

static bool has_kitty_depth(struct rig *rig, const void *depth)
{
    return emulator_counts(rig_emulator(rig)).kitty_depth == *(const int *)depth;
}

static void expect_kitty_depth(struct rig *rig, int depth)
{
    rig_expect(rig, has_kitty_depth, &depth, "a push or a pop of the kitty protocol");
}

static void expect_end(struct rig *rig, int status)
{
    assert_int_equal(rig_expect_exit(rig), status);
    rig_expect_restored(rig);
    rig_free(rig);
}

static void every_signal_undoes_every_mode(void **state)
{
    (void)state;
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGSEGV,
                                  SIGBUS,  SIGFPE, SIGILL, SIGABRT, SIGUSR1};
    for (int i = 0; i < COUNT(numbers); i++) {
        struct rig *rig =
            terminal_play((struct rig_setup){.kitty = true, .environment = UNWATCHED});
        expect_kitty_depth(rig, 1);
        rig_signal(rig, numbers[i]);
        expect_end(rig, 128 + numbers[i]);
    }
}

static microseconds processor_time(const struct rig *rig)
{
    clockid_t clock;
    struct timespec used;
    assert_int_equal(clock_getcpuclockid(rig_pid(rig), &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}

static bool has_started_for(struct rig *rig, const void *time)
{
    return processor_time(rig) >= *(const microseconds *)time || rig_shows(rig, "HP");
}

/* The moments are spread over the work of starting, however long the game has to queue for it. */
static void so_does_a_signal_during_the_start(void **state)
{
    (void)state;
    enum { MOMENTS = 20 };
    struct rig *rig = terminal_play((struct rig_setup){.kitty = true});
    microseconds whole = processor_time(rig);
    terminal_finish(rig);
    for (int moment = 1; moment <= MOMENTS; moment++) {
        rig = rig_start((struct rig_setup){.argv = PLAY, .kitty = true});
        rig_expect(rig, has_started_for, &(microseconds){whole * moment / MOMENTS}, "the start");
        rig_signal(rig, SIGWINCH);
        rig_signal(rig, SIGTERM);
        expect_end(rig, 128 + SIGTERM);
    }
}

static void so_do_quitting_and_control_c_in_each_encoding(void **state)
{
    (void)state;
    static const char *const keys[] = {"pq", CONTROL_C, "\033[99;5u"};
    for (int i = 0; i < COUNT(keys); i++) {
        struct rig *rig = terminal_play((struct rig_setup){.kitty = true, .simulated_clock = true});
        expect_kitty_depth(rig, 1);
        rig_send(rig, keys[i]);
        expect_end(rig, i == 0 ? 0 : 128 + SIGINT);
    }
}

static void the_kitty_protocol_is_on_only_in_play(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){.kitty = true, .simulated_clock = true});
    expect_kitty_depth(rig, 1);
    rig_send(rig, "\033[112u");
    rig_expect_text(rig, "Paused");
    expect_kitty_depth(rig, 0);
    rig_send(rig, "\r");
    expect_kitty_depth(rig, 1);
    terminal_finish(rig);
}

static void no_late_answer_reaches_the_shell(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){
        .argv =
            LIST("sh", "-c", "glyphfire --level 1; echo over; read -r line; echo \"<${#line}>\""),
        .simulated_clock = true,
        .link = {.round_trip_ms = 200}});
    terminal_turn(rig);
    rig_expect_frames(rig, 15);
    rig_release(rig);
    rig_send(rig, "pq");
    rig_expect_text(rig, "over");
    rig_send(rig, "typed\n");
    rig_expect_text(rig, "<5>"); /* its length, since a stray answer would not show */
    expect_end(rig, 0);
}

static void a_hang_up_ends_every_screen_and_keeps_the_run(void **state)
{
    (void)state;
    static const char *const screens[][2] = {{"", "HP"}, {"p", "Paused"}, {"?", "Help"}};
    for (int i = 0; i < COUNT(screens); i++) {
        struct home *home = home_new();
        struct rig *rig = terminal_play((struct rig_setup){.home = home, .simulated_clock = true});
        terminal_turn(rig);
        rig_expect_frames(rig, 3);
        rig_release(rig);
        rig_send(rig, screens[i][0]);
        rig_expect_text(rig, screens[i][1]);
        rig_hang_up(rig);
        assert_int_equal(rig_expect_exit(rig), 128 + SIGHUP);
        rig_free(rig);

        rig = rig_start((struct rig_setup){.argv = LIST("glyphfire", "--resume"), .home = home});
        rig_expect_text(rig, "Paused");
        terminal_finish(rig);
        home_free(home);
    }
}

/* The kernel tells only the session's leader, and this one does not pass it on. */
static void a_hang_up_needs_no_signal(void **state)
{
    (void)state;
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("sh", "-c", "trap '' HUP; glyphfire; exit 7")});
    rig_expect_text(rig, "New game");
    rig_hang_up(rig);
    assert_int_equal(rig_expect_exit(rig), 7);
    rig_free(rig);
}

/* Nobody reads the pty while the rig takes no step. */
static void fill_the_pty(const struct rig *rig)
{
    enum { READER_BUFFER_SIZE = 4095 };
    static const char nothing[256];
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/1", (int)rig_pid(rig));
    int descriptor = open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK);
    assert_true(descriptor >= 0);
    /* The kernel makes room behind our back until the reader's buffer is full too. */
    for (microseconds end = clock_now() + PATIENCE;
         rig_unread(rig) < READER_BUFFER_SIZE || write(descriptor, nothing, 1) > 0;) {
        assert_true(clock_now() < end);
        while (write(descriptor, nothing, sizeof nothing) > 0)
            continue;
    }
    close(descriptor);
}

static void a_blocked_terminal_does_not_hang_the_exit(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){.argv = GAME("--autoplay")});
    fill_the_pty(rig);
    rig_signal(rig, SIGTERM);
    siginfo_t ended = {0};
    for (microseconds end = clock_now() + PATIENCE; !ended.si_pid && clock_now() < end;
         poll(NULL, 0, 5))
        waitid(P_PID, (id_t)rig_pid(rig), &ended, WEXITED | WNOHANG | WNOWAIT);
    assert_int_equal(ended.si_status, SIGTERM);
    assert_false(rig_termios_changed(rig));
    rig_expect_restored(rig);
    rig_free(rig);
}

static struct rig *play_under_a_shell(void)
{
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("sh", "-i"), .environment = LIST("PS1=ready "), .kitty = true});
    rig_expect_text(rig, "ready");
    rig_send(rig, "glyphfire --level 1\n");
    rig_expect_text(rig, "HP");
    expect_kitty_depth(rig, 1);
    return rig;
}

static void suspend(struct rig *rig, const char *key)
{
    rig_send(rig, key);
    rig_expect_no_text(rig, "HP");
    rig_expect_restored(rig);
    rig_expect_text(rig, "Stopped");
}

static bool is_painted(struct rig *rig, const void *context)
{
    const int *place = context;
    return emulator_cell(rig_emulator(rig), place[0], place[1]).background != DEFAULT_COLOR;
}

/* In the background the game stops itself again, and that ends the shell's `wait`. */
static void control_z_gives_a_clean_shell_and_fg_a_paused_game(void **state)
{
    (void)state;
    struct rig *rig = play_under_a_shell();
    suspend(rig, "\033[122;5u");
    rig_resize(rig, 100, 30);
    rig_send(rig, "echo $((6 * 7)) it is\n");
    rig_expect_text(rig, "42 it is");
    assert_false(rig_shows(rig, "^["));
    rig_send(rig, "clear; fg\n");
    rig_expect_text(rig, "Paused");
    rig_expect(rig, is_painted, (int[]){99, 29}, "a picture of the new size");

    suspend(rig, CONTROL_Z);
    rig_send(rig, "bg; wait %1; fg; exit\n");
    rig_expect_text(rig, "Paused");
    rig_send(rig, PRESS_UP "\r");
    expect_end(rig, 0);
}

static void a_stopped_game_can_be_killed(void **state)
{
    (void)state;
    static const char *const commands[] = {"kill %1; bg; ", "bg; wait %1; kill %1; bg; "};
    for (int i = 0; i < COUNT(commands); i++) {
        struct rig *rig = play_under_a_shell();
        suspend(rig, CONTROL_Z);
        rig_send(rig, commands[i]);
        rig_send(rig, "wait %1; exit\n");
        expect_end(rig, 128 + SIGTERM);
    }
}

static void a_stop_that_cannot_be_caught_comes_back_paused(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){.kitty = true});
    expect_kitty_depth(rig, 1);
    rig_signal(rig, SIGSTOP);
    rig_signal(rig, SIGCONT);
    rig_expect_text(rig, "Paused");
    terminal_finish(rig);
}

static void with_no_terminal_it_says_so(void **state)
{
    (void)state;
    struct capture capture = capture_run((struct capture_setup){.argv = PLAY});
    assert_int_equal(capture.status, 1);
    assert_non_null(strstr(capture.err.bytes, "terminal"));
    assert_int_equal(capture.out.size, 0);
    capture_free(&capture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_signal_undoes_every_mode),
        cmocka_unit_test(so_does_a_signal_during_the_start),
        cmocka_unit_test(so_do_quitting_and_control_c_in_each_encoding),
        cmocka_unit_test(the_kitty_protocol_is_on_only_in_play),
        cmocka_unit_test(no_late_answer_reaches_the_shell),
        cmocka_unit_test(a_hang_up_ends_every_screen_and_keeps_the_run),
        cmocka_unit_test(a_hang_up_needs_no_signal),
        cmocka_unit_test(a_blocked_terminal_does_not_hang_the_exit),
        cmocka_unit_test(control_z_gives_a_clean_shell_and_fg_a_paused_game),
        cmocka_unit_test(a_stopped_game_can_be_killed),
        cmocka_unit_test(a_stop_that_cannot_be_caught_comes_back_paused),
        cmocka_unit_test(with_no_terminal_it_says_so),
    };
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    return cmocka_run_group_tests(tests, NULL, NULL);
}
