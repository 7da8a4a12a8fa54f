/* The harness itself: it sees what a terminal would, and it fails when it should. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "support/capture.h"
#include "support/rig.h"
#include "support/sshd.h"
#include "support/test.h"
#include "support/wire.h"

#define SHELL(script) LIST("sh", "-c", script)

static const char *self;

static struct rig *start_script(const char *script)
{
    return rig_start((struct rig_setup){.argv = SHELL(script)});
}

static void keys_reach_the_program_and_cells_come_back(void **state)
{
    (void)state;
    struct rig *rig = start_script("read -r x; printf '\\033[3;5H\\033[38;5;99;41m%s' $x; exit 7");
    rig_send(rig, "▀x\r");
    assert_int_equal(rig_expect_exit(rig), 7);
    struct shown_cell cell = emulator_cell(rig_emulator(rig), 4, 2);
    assert_int_equal(cell.code, 0x2580);
    assert_int_equal(cell.foreground, 99);
    assert_int_equal(cell.background, 1);
    assert_int_equal(emulator_cell(rig_emulator(rig), 4, 3).background, DEFAULT_COLOR);
    assert_string_equal(emulator_leftover(rig_emulator(rig)), "the pen");
    rig_free(rig);
}

static void ignore_reply(const char *bytes, size_t size, void *context)
{
    (void)bytes, (void)size, (void)context;
}

static void output_may_be_split_anywhere(void **state)
{
    (void)state;
    const char *output = "a▀漢\033[?1004hx\033[3b\033[>15u\a\033[5n";
    for (size_t cut = 0; cut < strlen(output); cut++) {
        struct emulator *emulator = emulator_new(20, 1, false, ignore_reply, NULL);
        emulator_feed(emulator, output, cut);
        emulator_feed(emulator, output + cut, strlen(output) - cut);
        assert_string_equal(emulator_text(emulator), "a▀漢xxxx");
        assert_true(emulator_mode(emulator, MODE_FOCUS));
        assert_memory_equal(&(struct emulator_counts[]){emulator_counts(emulator)},
                            (&(struct emulator_counts){1, 1, 1}), sizeof(struct emulator_counts));
        emulator_free(emulator);
    }
}

/* As when a frame drawn for the old size is still on its way. */
static void the_terminal_survives_output_for_another_size(void **state)
{
    (void)state;
    static const char *const pieces[] = {"\033[?1049h", "\033[?1049l", "\033[1;24r", "\033[5;20r",
                                         "\033[24;80H", "▀▀▀",         "漢",         "\r\n",
                                         "x\033[90b",   "\033[40X",    "\033[K",     "\033[3S",
                                         "\033[4P",     "\033[4@",     "\033M",      "\033[r"};
    struct emulator *emulator = emulator_new(80, 24, false, ignore_reply, NULL);
    unsigned seed = 1;
    for (int i = 0; i < 50000; i++) {
        const char *piece = pieces[rand_r(&seed) % COUNT(pieces)];
        emulator_feed(emulator, piece, strlen(piece));
        if (i % 10 == 0)
            emulator_resize(emulator, 1 + rand_r(&seed) % 90, 1 + rand_r(&seed) % 30);
    }
    emulator_resize(emulator, 10, 1);
    emulator_feed(emulator, "\033[H\033[2Jfine", 11);
    assert_string_equal(emulator_text(emulator), "fine");
    emulator_free(emulator);
}

static void queries_are_answered_unless_told_not_to(void **state)
{
    (void)state;
    for (int silent = 0; silent < 2; silent++) {
        struct rig *rig = rig_start((struct rig_setup){
            .argv = SHELL("stty raw -echo; printf '\\033[5n'; head -c 4 | tr '\\033' E"),
            .never_answers = silent});
        rig_expect_frames(rig, 1);
        rig_hold(rig, "k", MILLISECOND, MILLISECOND);
        rig_expect_text(rig, silent ? "kkkk" : "E[0n");
        assert_true(rig_termios_changed(rig));
        rig_free(rig);
    }
}

static void resizes_signals_and_hang_ups_arrive(void **state)
{
    (void)state;
    struct rig *rig = start_script("trap 'stty size' WINCH; trap 'echo usr1' USR1; stty size; "
                                   "while :; do sleep 0.01; done");
    rig_expect_text(rig, "24 80");
    rig_resize(rig, 100, 30);
    rig_expect_text(rig, "30 100");
    rig_signal(rig, SIGUSR1);
    rig_expect_text(rig, "usr1");
    rig_hang_up(rig);
    assert_int_equal(rig_expect_exit(rig), 128 + SIGHUP);
    rig_free(rig);
}

static size_t take_all(struct wire *wire, microseconds now)
{
    size_t size = 0;
    for (struct packet *packet; (packet = wire_take(wire, now)); free(packet))
        size += packet->size;
    return size;
}

/* At 112 kbit/s a packet takes 100 ms. */
static void the_wire_keeps_its_rate_and_delay_through_changes(void **state)
{
    (void)state;
    static const char bytes[10 * PACKET_SIZE];
    struct wire wire = {0};
    wire_change(&wire, 112, 40 * MILLISECOND, false, 0);
    wire_put(&wire, bytes, sizeof bytes, 0);
    assert_int_equal(take_all(&wire, 140 * MILLISECOND - 1), 0);
    assert_int_equal(take_all(&wire, 240 * MILLISECOND), 2 * PACKET_SIZE);
    wire_change(&wire, 112, 0, true, 240 * MILLISECOND);
    assert_int_equal(take_all(&wire, 5 * SECOND), 0);
    wire_change(&wire, 224, 0, false, 5 * SECOND);
    assert_int_equal(take_all(&wire, 5 * SECOND + 200 * MILLISECOND), 4 * PACKET_SIZE);
    assert_int_equal(wire.buffered, 4 * PACKET_SIZE);
    wire_clear(&wire);
}

static bool has_filled_the_link(struct rig *rig, const void *unused)
{
    (void)unused;
    return rig_queued(rig) >= WIRE_BUFFER_SIZE;
}

static void a_stalled_link_loses_nothing(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){
        .argv = SHELL("head -c 1500000 /dev/zero; printf done"), .link.stalled = true});
    rig_expect(rig, has_filled_the_link, NULL, "a full link");
    assert_int_equal(rig_output(rig).size, 0);
    assert_int_equal(rig_status(rig), -1);
    rig_set_link(rig, (struct rig_link){0});
    assert_int_equal(rig_expect_exit(rig), 0);
    assert_int_equal(rig_output(rig).size, 1500004);
    rig_free(rig);
}

static void the_game_keeps_to_a_simulated_clock(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("glyphfire", "--level", "1", "--fps", "20"), .simulated_clock = true});
    rig_expect_text(rig, "HP");
    rig_hold(rig, PRESS_RIGHT, SECOND / 30, SECOND / 30);
    rig_expect_frames(rig, 10);
    int before = rig_frames(rig);
    rig_advance(rig, 3 * SECOND);
    assert_in_range(rig_frames(rig) - before, 59, 61);
    rig_free(rig);
}

static void a_capture_has_no_tty_and_only_the_chosen_environment(void **state)
{
    (void)state;
    struct capture capture = capture_run((struct capture_setup){
        .argv = SHELL("cat; test -t 1 || echo \"$A,$TERM,$srcdir\" >&2; ls -A ~; exit 3"),
        .environment = LIST("A=b", "TERM"),
        .input = "in"});
    assert_int_equal(capture.status, 3);
    assert_string_equal(capture.out.bytes, "in");
    assert_string_equal(capture.err.bytes, "b,,\n");
    capture_free(&capture);
}

static void sshd_obeys_extra_lines_and_keeps_to_the_home(void **state)
{
    (void)state;
    struct home *home = home_new();
    home_write(home, "note", "at home");
    struct sshd sshd = sshd_start(home, "Match Address 127.0.0.1\nForceCommand tty; cat ~/note\n");
    struct rig *rig = rig_start(
        (struct rig_setup){.argv = LIST("ssh", "-F", sshd.client_config, "server"), .home = home});
    rig_expect_text(rig, "/dev/pts/");
    rig_expect_text(rig, "at home");
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_free(rig);
    sshd_stop(&sshd);
    home_free(home);
}

/* Each of these must fail, for the reason given. */
static const struct doomed {
    const char *script, *text, *reason;
    microseconds pause;
} doomed[] = {
    {"echo hay", "needle", .reason = "the text needle; the program ended with 0, and shows:\nhay"},
    {"stty -echo", "", .reason = "a reset of the tty's settings"},
    {"printf '\\033[?25l'", "", .reason = "a reset of private mode 25"},
    {"printf '\\033[>15u'", "", .reason = "a reset of the kitty keyboard protocol"},
    {"echo overflow >\"${ASAN_OPTIONS##*log_path=}.1\"", "",
     .reason = "stopped a child:\noverflow"},
    {"true", "", .reason = "only on a simulated clock", .pause = SECOND},
};

static void run_doomed(void **state)
{
    const struct doomed *test = *state;
    struct rig *rig = start_script(test->script);
    if (test->pause)
        rig_advance(rig, test->pause);
    rig_expect_text(rig, test->text);
    rig_expect_exit(rig);
    rig_expect_restored(rig);
    rig_free(rig);
}

static void the_harness_can_fail(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(doomed); i++) {
        struct capture capture = capture_run((struct capture_setup){
            .argv = LIST(self, ((char[]){(char)('0' + i), 0})),
            .environment = LIST("CMOCKA_MESSAGE_OUTPUT=TAP", "ASAN_OPTIONS=detect_leaks=0")});
        assert_int_equal(capture.status, 1);
        assert_non_null(strstr(capture.out.bytes, "not ok 1"));
        assert_non_null(strstr(capture.err.bytes, doomed[i].reason));
        capture_free(&capture);
    }
}

int main(int argc, char **argv)
{
    self = argv[0];
    if (argc > 1) {
        const struct CMUnitTest one[] = {
            cmocka_unit_test_prestate(run_doomed, (void *)&doomed[argv[1][0] - '0'])};
        return cmocka_run_group_tests(one, NULL, NULL);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_reach_the_program_and_cells_come_back),
        cmocka_unit_test(output_may_be_split_anywhere),
        cmocka_unit_test(the_terminal_survives_output_for_another_size),
        cmocka_unit_test(queries_are_answered_unless_told_not_to),
        cmocka_unit_test(resizes_signals_and_hang_ups_arrive),
        cmocka_unit_test(the_wire_keeps_its_rate_and_delay_through_changes),
        cmocka_unit_test(a_stalled_link_loses_nothing),
        cmocka_unit_test(the_game_keeps_to_a_simulated_clock),
        cmocka_unit_test(a_capture_has_no_tty_and_only_the_chosen_environment),
        cmocka_unit_test(sshd_obeys_extra_lines_and_keeps_to_the_home),
        cmocka_unit_test(the_harness_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
