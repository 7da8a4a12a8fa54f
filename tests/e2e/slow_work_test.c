/* Work that takes long shows its progress, and can be stopped with nothing lost. */
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>

#include "journal/commands.h"
#include "support/rig.h"
#include "support/runs.h"

enum { SIDE = 44 };

/* The player is walled in with the exit, beside a room full of hounds. */
static const char *write_crowded_level(struct desk *desk)
{
    struct buffer text = {0};
    buffer_add_string(&text, "name: Crowd\nmap:\n");
    for (int row = 0; row < SIDE; row++) {
        buffer_add_string(&text, row == 1 ? "X>.#" : "####");
        for (int column = 0; column < SIDE; column++)
            buffer_add_string(&text, row == 0 || row == SIDE - 1 ? "#" : "d");
        buffer_add_string(&text, "#\n");
    }
    const char *path = home_write(desk->home, "crowd.level", text.bytes);
    free(text.bytes);
    return path;
}

/*
 * Hours of standing still there. With no marks among them, they need not be played to be written.
 */
static struct text write_slow_journal(struct desk *desk)
{
    struct run_plan plan = runs_campaign;
    plan.course =
        (struct course){.mode = COURSE_FILE, .first_level = 1, .path = write_crowded_level(desk)};
    desk->path = home_path(desk->home, ".local/share/glyphfire/runs/slow.journal");
    assert_true(file_make_parents(desk->path, &desk->problem));
    run_close(runs_start(plan, desk->built_in, desk->path));
    struct text start = runs_read(desk->path);
    struct buffer journal = {start.bytes, start.size, start.size};
    static const struct command idle[TICKS_PER_SECOND];
    for (int second = 0; second < JOURNAL_SECONDS_LIMIT / 2; second++)
        commands_put(&journal, JOURNAL_FORMAT, MODE_SOLO, idle, TICKS_PER_SECOND);
    runs_write(desk->path, journal.bytes, journal.size);
    return (struct text){journal.bytes, journal.size};
}

static struct rig *launch(struct desk *desk, const char *const *argv)
{
    return rig_start((struct rig_setup){.argv = argv, .home = desk->home});
}

static struct rig *resume(struct desk *desk)
{
    struct rig *rig = launch(desk, LIST("glyphfire", "--resume"));
    rig_expect_text(rig, "Resuming");
    rig_expect_text(rig, "%");
    return rig;
}

static void expect_end_by(struct rig *rig, int signal_number)
{
    assert_int_equal(rig_expect_exit(rig), 128 + signal_number);
    rig_free(rig);
}

static void a_slow_resume_stops_for_every_way_out_and_changes_nothing(void **state)
{
    struct desk *desk = *state;
    struct text before = write_slow_journal(desk);
    struct rig *rig = resume(desk);
    rig_send(rig, "\033");
    rig_expect_text(rig, "New game");
    rig_send(rig, "\r\r");
    rig_expect_text(rig, "Resuming");
    rig_send(rig, "\003");
    expect_end_by(rig, SIGINT);
    rig_signal(rig = resume(desk), SIGTERM);
    expect_end_by(rig, SIGTERM);
    rig_hang_up(rig = resume(desk));
    expect_end_by(rig, SIGHUP);

    struct text after = runs_read(desk->path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    free(before.bytes);
    free(after.bytes);
}

static void a_slow_seek_stops_where_it_is(void **state)
{
    struct desk *desk = *state;
    free(write_slow_journal(desk).bytes);
    struct rig *rig = launch(desk, LIST("glyphfire", "--replay", desk->path));
    rig_expect_text(rig, "Replay 0:");
    rig_send(rig, " \033[F");
    rig_expect_text(rig, "Seeking");
    rig_send(rig, "\033");
    rig_expect_text(rig, "Paused ");
    rig_free(rig);
}

static void verifying_on_a_terminal_shows_how_far_it_is(void **state)
{
    struct desk *desk = *state;
    free(write_slow_journal(desk).bytes);
    struct rig *rig = launch(desk, LIST("glyphfire", "--verify", desk->path));
    rig_expect_text(rig, "Verifying: ");
    rig_send(rig, "\003");
    expect_end_by(rig, SIGINT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_slow_resume_stops_for_every_way_out_and_changes_nothing),
        RUNS_TEST(a_slow_seek_stops_where_it_is),
        RUNS_TEST(verifying_on_a_terminal_shows_how_far_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
