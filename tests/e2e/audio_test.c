/* The real game, the real synthesizer and the real PortAudio, playing to ALSA's file device. */
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/synth.h"
#include "base/memory.h"
#include "support/capture.h"
#include "support/rig.h"
#include "support/speaker.h"
#include "support/sshd.h"
#include "support/test.h"

static struct home *home;
static struct speaker *speaker;
static struct capture pistol;
static const char *level;

static int set_up(void **state)
{
    (void)state;
    home = home_new();
    speaker = speaker_new(home);
    /* A shot up this hall lands out of earshot, so nothing is mixed with it. */
    level = home_write(home, "hall.level",
                       "map:\n##################################\n"
                       "#>...............................X\n"
                       "##################################\n");
    home_write(home, ".config/glyphfire/settings.ini", "[sound]\nvolume = 100\n");
    pistol =
        capture_run((struct capture_setup){.argv = LIST("glyphfire-audio", "--render", "pistol")});
    assert_int_equal(pistol.out.size, 4 * SAMPLE_RATE * 15 / 100);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    capture_free(&pistol);
    if (speaker)
        speaker_free(speaker);
    home_free(home);
    return 0;
}

static bool has_played_for(struct rig *rig, const void *frames)
{
    (void)rig;
    speaker_listen(speaker);
    return speaker_position(speaker) > *(const size_t *)frames;
}

static void expect_stream(struct rig *rig)
{
    rig_expect(rig, has_played_for, &(size_t){SAMPLE_RATE / 5}, "a stream");
}

static bool heard_pistol(struct rig *rig, const void *unused)
{
    (void)rig, (void)unused;
    speaker_listen(speaker);
    return speaker_played(speaker, pistol.out.bytes, pistol.out.size);
}

static struct rig *start_game(const char *mode, const char *setting)
{
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--level", level, "--sound", mode),
                                     .environment = LIST(speaker_setting(speaker), setting),
                                     .home = home});
    rig_expect_text(rig, "HP");
    return rig;
}

/* The game's glyphfire-audio, or 0. */
static pid_t find_synthesizer(struct rig *rig)
{
    char *parent = memory_format("%d", rig_pid(rig));
    struct capture found = capture_run(
        (struct capture_setup){.argv = LIST("pgrep", "-P", parent, "-x", "glyphfire-audio")});
    assert_in_range(found.status, 0, 1);
    pid_t pid = (pid_t)strtol(found.out.bytes, NULL, 10);
    capture_free(&found);
    free(parent);
    return pid;
}

static void play_on_and_quit(struct rig *rig)
{
    rig_hold(rig, " ", SECOND / 30, SECOND / 30);
    rig_expect_frames(rig, 5);
    pid_t synthesizer = find_synthesizer(rig);
    rig_send(rig, "\003");
    rig_expect_exit(rig);
    rig_expect_restored(rig);
    assert_null(strstr(rig_output(rig).bytes, "ALSA"));
    /* This test adopts orphans. One that the game had no time to reap must at least be dying. */
    if (synthesizer && kill(synthesizer, 0) == 0)
        assert_int_equal(process_wait(synthesizer, PATIENCE), 128 + SIGKILL);
    rig_free(rig);
}

static void a_shot_comes_out_of_the_device_bit_for_bit(void **state)
{
    (void)state;
    struct rig *rig = start_game("auto", NULL);
    expect_stream(rig);
    assert_int_equal(speaker_onset(speaker, 0), -1);
    rig_send(rig, " ");
    rig_expect(rig, heard_pistol, NULL, "a shot");
    play_on_and_quit(rig);
}

static void auto_is_off_over_ssh(void **state)
{
    (void)state;
    struct rig *rig = start_game("auto", "SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2");
    assert_int_equal(find_synthesizer(rig), 0);
    play_on_and_quit(rig);
}

static void no_device_is_named(void **state)
{
    (void)state;
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--level", "1", "--sound", "on")});
    rig_expect_text(rig, "No sound: there is no sound device");
    play_on_and_quit(rig);
}

static void a_configuration_that_aborts_portaudio_is_survived(void **state)
{
    (void)state;
    struct rig *rig = start_game("on", "ALSA_CONFIG_PATH=/dev/null");
    rig_expect_text(rig, "No sound");
    play_on_and_quit(rig);
}

static void a_frozen_device_is_named(void **state)
{
    (void)state;
    struct rig *rig = start_game("on", NULL);
    rig_expect_text(rig, "No sound: the sound device does not answer");
    play_on_and_quit(rig);
}

static void a_lost_device_is_survived(void **state)
{
    (void)state;
    struct rig *rig = start_game("on", NULL);
    expect_stream(rig);
    speaker_free(speaker);
    speaker = NULL;
    rig_expect_text(rig, "No sound");
    play_on_and_quit(rig);
}

static struct rig *start_and_signal_synthesizer(int number, pid_t *pid)
{
    struct rig *rig = start_game("on", NULL);
    expect_stream(rig);
    *pid = find_synthesizer(rig);
    assert_true(*pid > 0);
    assert_int_equal(kill(*pid, number), 0);
    return rig;
}

static void a_killed_synthesizer_is_survived(void **state)
{
    (void)state;
    struct rig *rig = start_and_signal_synthesizer(SIGKILL, &(pid_t){0});
    rig_expect_text(rig, "No sound: glyphfire-audio has ended");
    play_on_and_quit(rig);
}

static void a_frozen_synthesizer_ends_with_the_game(void **state)
{
    (void)state;
    play_on_and_quit(start_and_signal_synthesizer(SIGSTOP, &(pid_t){0}));
}

static void a_frozen_synthesizer_ends_with_a_killed_game(void **state)
{
    (void)state;
    pid_t synthesizer;
    struct rig *rig = start_and_signal_synthesizer(SIGSTOP, &synthesizer);
    rig_signal(rig, SIGKILL);
    rig_expect_exit(rig);
    assert_int_equal(process_wait(synthesizer, PATIENCE), 128 + SIGKILL);
    rig_free(rig);
}

static bool ended_while_listening(struct rig *rig, const void *unused)
{
    (void)unused;
    speaker_listen(speaker);
    return rig_status(rig) >= 0;
}

static struct rig *start_script(const char *script)
{
    return rig_start((struct rig_setup){.argv = LIST("sh", "-c", script),
                                        .environment = LIST(speaker_setting(speaker)),
                                        .home = home});
}

static void the_synthesizer_skips_bad_lines_and_plays_to_the_end(void **state)
{
    (void)state;
    struct rig *rig = start_script(
        "printf '\\357\\273\\277hush\\r\\n\\n%0999d\\nkazoo\\n  Pistol' | glyphfire-audio");
    rig_expect(rig, ended_while_listening, NULL, "an exit");
    assert_int_equal(rig_status(rig), 1);
    assert_true(rig_shows(rig, "skipping line 3,"));
    assert_true(heard_pistol(rig, NULL));
    rig_free(rig);
}

/* The line is taken from the manual as it stands. Only the ssh that it finds is ours. */
static void the_manuals_ssh_line_plays_on_the_players_machine(void **state)
{
    (void)state;
    struct sshd sshd = sshd_start(home, NULL);
    char *script = memory_format(
        "ssh() { command ssh -F '%s' \"$@\"; }; "
        "eval \"$(sed -n '/^ssh /s/HOST/server/gp' '%s/docs/sound.md') --level '%s'\"; wait $!",
        sshd.client_config, variable_or("srcdir", ".."), level);
    struct rig *rig = start_script(script);
    rig_expect_text(rig, "HP");
    expect_stream(rig);
    rig_hold(rig, " ", SECOND / 30, SECOND / 30);
    rig_expect(rig, heard_pistol, NULL, "a shot");
    rig_release(rig);
    rig_send(rig, "\003");
    rig_expect(rig, ended_while_listening, NULL, "the end of both connections");
    assert_int_equal(rig_status(rig), 0);
    rig_free(rig);
    free(script);
    sshd_stop(&sshd);
}

static void expect_refusal(const char *const *argv, int status, const char *reason)
{
    struct capture capture = capture_run((struct capture_setup){.argv = argv});
    assert_int_equal(capture.status, status);
    assert_int_equal(capture.out.size, 0);
    assert_non_null(strstr(capture.err.bytes, reason));
    assert_null(strstr(capture.err.bytes, "ALSA"));
    capture_free(&capture);
}

static void the_command_line_lists_and_refuses(void **state)
{
    (void)state;
    capture_expect_success(home, LIST("sh", "-c", "glyphfire-audio --list | grep -qx machine-gun"));
    expect_refusal(LIST("glyphfire-audio", "--render", "kazoo"), 2, "'kazoo'");
    expect_refusal(LIST("glyphfire-audio", "--list", "more"), 2, "'more'");
    expect_refusal(LIST("glyphfire-audio", "--loud"), 2, "--loud");
    expect_refusal(LIST("glyphfire-audio"), 1, "no sound device");
    expect_refusal(LIST("sh", "-c", "glyphfire-audio --render knife >/dev/full"), 1, "No space");
}

/* Killed inside it, the synthesizer would leave a lock that hangs the user's other programs. */
static void libjack_is_never_entered(void **state)
{
    (void)state;
    capture_expect_success(
        home, LIST("sh", "-c",
                   "LD_DEBUG=bindings LD_DEBUG_OUTPUT=~/bound glyphfire-audio; "
                   "grep -q Pa_Initialize ~/bound.* && "
                   "! grep 'libportaudio.* to .*libjack.*jack_client_open' ~/bound.* >&2"));
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const struct CMUnitTest tests[] = {
        AT_HOME(a_shot_comes_out_of_the_device_bit_for_bit),
        AT_HOME(auto_is_off_over_ssh),
        AT_HOME(no_device_is_named),
        AT_HOME(a_configuration_that_aborts_portaudio_is_survived),
        AT_HOME(a_frozen_device_is_named),
        AT_HOME(a_lost_device_is_survived),
        AT_HOME(a_killed_synthesizer_is_survived),
        AT_HOME(a_frozen_synthesizer_ends_with_the_game),
        AT_HOME(a_frozen_synthesizer_ends_with_a_killed_game),
        AT_HOME(the_synthesizer_skips_bad_lines_and_plays_to_the_end),
        AT_HOME(the_manuals_ssh_line_plays_on_the_players_machine),
        AT_HOME(libjack_is_never_entered),
        AT_HOME(the_command_line_lists_and_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
