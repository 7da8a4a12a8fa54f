/* What the game does about sound without PortAudio's help. It holds for a silent build too. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/capture.h"
#include "support/rig.h"
#include "support/test.h"

static void quit(struct rig *rig)
{
    rig_send(rig, "\003");
    rig_expect_exit(rig);
    rig_expect_restored(rig);
    rig_free(rig);
}

static void a_missing_synthesizer_is_named_only_if_sound_was_asked_for(void **state)
{
    (void)state;
    struct home *home = home_new();
    const char *alone = home_path(home, "glyphfire");
    capture_expect_success(home, LIST("cp", "glyphfire", alone));
    for (int asked = 0; asked < 2; asked++) {
        struct rig *rig = rig_start((struct rig_setup){
            .argv = LIST(alone, "--level", "1", "--sound", asked ? "on" : "auto"),
            .home = home,
            .simulated_clock = true});
        rig_expect_text(rig, "HP");
        if (asked)
            rig_expect_text(rig, "No sound: cannot start");
        rig_hold(rig, " ", SECOND / 30, SECOND / 30);
        rig_expect_frames(rig, 5);
        assert_int_equal(rig_shows(rig, "No sound"), asked);
        quit(rig);
    }
    home_free(home);
}

static bool shot_came(struct rig *rig, const void *reader)
{
    (void)rig;
    char cues[4097] = "";
    return read(*(const int *)reader, cues, sizeof cues - 1) > 0 && strstr(cues, "pistol ");
}

static void the_game_plays_on_until_a_reader_comes_to_its_pipe(void **state)
{
    (void)state;
    struct home *home = home_new();
    const char *fifo = home_path(home, "fifo");
    struct rig *rig = rig_start(
        (struct rig_setup){.argv = LIST("glyphfire", "--level", "1", "--sound-pipe", fifo),
                           .environment = LIST("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2"),
                           .home = home,
                           .columns = 200,
                           .simulated_clock = true});
    rig_expect_text(rig, "HP");
    rig_hold(rig, " ", SECOND / 30, SECOND / 30);
    rig_expect_text(rig, "nothing reads it");
    int reader = open(fifo, O_RDONLY | O_NONBLOCK);
    rig_expect(rig, shot_came, &reader, "a shot on the pipe");
    close(reader);
    rig_expect_text(rig, "its reader has gone");
    quit(rig);
    home_free(home);
}

static bool rang(struct rig *rig, const void *unused)
{
    (void)unused;
    return emulator_counts(rig_emulator(rig)).bells > 0;
}

static void the_bell_rings_at_the_exit(void **state)
{
    (void)state;
    struct home *home = home_new();
    const char *level = home_write(home, "short.level", "map:\n####\n#>.X\n####\n");
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--level", level, "--sound", "bell"),
                                     .home = home,
                                     .simulated_clock = true});
    rig_expect_text(rig, "HP");
    assert_false(rang(rig, NULL));
    rig_hold(rig, "w", SECOND / 30, SECOND / 30);
    rig_expect(rig, rang, NULL, "the bell");
    quit(rig);
    home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_synthesizer_is_named_only_if_sound_was_asked_for),
        cmocka_unit_test(the_game_plays_on_until_a_reader_comes_to_its_pipe),
        cmocka_unit_test(the_bell_rings_at_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
