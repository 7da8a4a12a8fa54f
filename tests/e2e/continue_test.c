/* Saved runs, name entry, the boards and replays, as a player meets them. */
#include "support/test.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/capture.h"
#include "support/fresh_home.h"
#include "support/menu.h"
#include "support/runs.h"

#define TREASURY "name: Treasury\nmap:\n#####\n#>$.#\n###X#\n"
#define DATABASE ".local/share/glyphfire/scores.db"

static struct rig *launch(const char *const *argv)
{
    return rig_start((struct rig_setup){.argv = argv, .home = home, .simulated_clock = true});
}

static struct rig *take_treasure(void)
{
    struct rig *rig = launch(
        LIST("glyphfire", "--skill", "hard", "--level", home_write(home, "a.level", TREASURY)));
    rig_expect_text(rig, "HP");
    rig_hold(rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(rig, "Score    250");
    rig_release(rig);
    return rig;
}

static void a_run_comes_back_paused_however_it_ended(void **state)
{
    (void)state;
    const int signals[] = {SIGHUP, SIGTERM, SIGKILL};
    for (int index = 0; index < 3; index++) {
        struct rig *rig = take_treasure();
        /* Only a killed game may be behind, and by a second at most. */
        if (signals[index] == SIGKILL)
            rig_advance(rig, SECOND);
        rig_signal(rig, signals[index]);
        assert_int_equal(rig_expect_exit(rig), 128 + signals[index]);
        rig_free(rig);
        rig = launch(LIST("glyphfire", "--resume"));
        rig_expect_text(rig, "Paused");
        rig_expect_text(rig, "Score    250");
        rig_free(rig);
    }
}

static void continue_takes_a_run_over_from_a_hung_game(void **state)
{
    (void)state;
    struct rig *old = take_treasure();
    rig_send(old, "p");
    rig_expect_text(old, "Paused");
    rig_signal(old, SIGSTOP);
    struct rig *rig = launch(LIST("glyphfire"));
    menu_choose(rig, "Continue");
    menu_choose(rig, "open       1 Treasury");
    rig_expect_text(rig, "Paused");
    rig_expect_text(rig, "Score    250");
    rig_signal(old, SIGCONT);
    rig_expect_frames(old, 1);
    rig_send(old, "p");
    rig_expect_text(old, "resumed in another game");
    rig_free(old);
    rig_free(rig);
}

/* A ranked run that ends in death and waits under Continue. */
static struct rig *submit_a_death(void)
{
    const char *journal = home_path(home, ".local/share/glyphfire/runs/a.journal");
    home_write(home, ".local/share/glyphfire/runs/note", "");
    capture_expect_success(home, LIST("glyphfire", "--bot", "walker", "--headless", "--seed", "1",
                                      "--skill", "hard", "--record", journal));
    struct rig *rig = launch(LIST("glyphfire"));
    menu_choose(rig, "Continue");
    menu_choose(rig, "to submit");
    menu_choose(rig, "Put the score");
    rig_expect_text(rig, "Your name");
    rig_send(rig, "Zoë 日本'x\177\r");
    return rig;
}

static void a_named_score_reaches_the_board_and_can_be_watched(void **state)
{
    (void)state;
    struct rig *rig = submit_a_death();
    rig_expect_text(rig, "Rank 1");
    rig_expect_no_text(rig, "to submit");
    rig_free(rig);
    assert_non_null(strstr(home_read(home, ".config/glyphfire/settings.ini"), "Zoë 日本'"));

    rig = launch(LIST("glyphfire"));
    menu_choose(rig, "More");
    menu_choose(rig, "Leaderboard");
    rig_expect_text(rig, " 1 Zoë 日本' (bot)");
    rig_expect_text(rig, " 21d");
    rig_send(rig, "\t");
    rig_expect_text(rig, "last 7 days");
    menu_choose(rig, " 1 Zoë");
    rig_expect_text(rig, "Replay 0:00/");
    rig_send(rig, " " PRESS_RIGHT PRESS_UP);
    rig_expect_text(rig, "Paused 0:1");
    rig_expect_text(rig, "x2");
    rig_send(rig, "\033[F");
    rig_expect_text(rig, "HP 0");
    rig_send(rig, "q");
    rig_expect_text(rig, "Leaderboard");
    rig_free(rig);
}

static void a_broken_board_says_so_and_loses_nothing(void **state)
{
    (void)state;
    home_write(home, DATABASE, "my notes");
    struct rig *rig = submit_a_death();
    rig_expect_text(rig, "out of order");
    rig_send(rig, "\r");
    menu_choose(rig, "Try its last level again");
    rig_expect_text(rig, "HP");
    rig_free(rig);
    assert_string_equal(home_read(home, DATABASE), "my notes");

    rig = launch(LIST("glyphfire"));
    menu_choose(rig, "Continue");
    rig_expect_text(rig, "to submit");
    rig_free(rig);
}

static void recording_never_overwrites(void **state)
{
    (void)state;
    struct rig *rig =
        launch(LIST("glyphfire", "--level", "1", "--record", home_write(home, "kept", "old")));
    assert_int_equal(rig_expect_exit(rig), 1);
    assert_true(rig_shows(rig, "kept"));
    assert_string_equal(home_read(home, "kept"), "old");
    rig_free(rig);
}

static void a_score_that_must_wait_says_so_even_on_quitting(void **state)
{
    (void)state;
    const char *first = home_path(home, "first");
    capture_expect_success(home, LIST("glyphfire", "--bot", "walker", "--headless", "--seed", "2",
                                      "--skill", "hard", "--record", first));
    capture_expect_success(home, LIST("glyphfire", "--submit", first));
    /* The rate limit would do, but a slow machine could outlast it. */
    sqlite3 *holder;
    assert_int_equal(sqlite3_open(home_path(home, DATABASE), &holder), SQLITE_OK);
    assert_int_equal(sqlite3_exec(holder, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    struct rig *rig = submit_a_death();
    rig_expect_text(rig, "Checking the run");
    rig_send(rig, "ppq");
    assert_int_equal(rig_expect_exit(rig), 0);
    assert_true(rig_shows(rig, "not on the leaderboard yet"));
    rig_free(rig);
    sqlite3_close(holder);

    rig = launch(LIST("glyphfire"));
    menu_choose(rig, "Continue");
    rig_expect_text(rig, "to submit");
    rig_free(rig);
}

/* The player's own ranked run, which ends in death. */
static const char *write_a_death(void)
{
    const char *journal = home_path(home, ".local/share/glyphfire/runs/a.journal");
    home_write(home, ".local/share/glyphfire/runs/note", "");
    assert_int_equal(runs_finish(runs_campaign, journal).result, RUN_DIED);
    return journal;
}

static void enter_after_a_score_is_entered_shows_the_board(void **state)
{
    (void)state;
    const char *journal = write_a_death();
    struct stat file;
    enum { LAST_MARK_AND_MORE = RECORD_FRAME + 29 + LEVEL_NAME_SIZE + 1 };
    MUST(stat(journal, &file) == 0 && truncate(journal, file.st_size - LAST_MARK_AND_MORE) == 0);
    struct rig *rig = launch(LIST("glyphfire", "--resume"));
    menu_choose(rig, "Resume");
    rig_expect_text(rig, "You died");
    rig_advance(rig, SECOND);
    rig_send(rig, "q"); /* the next weapon, too late */
    menu_choose(rig, "Put the score");
    rig_expect_text(rig, "Your name");
    rig_send(rig, "Ada\r");
    rig_expect_text(rig, "Rank 1");
    rig_send(rig, "\r");
    rig_expect_text(rig, " 1 Ada");
    rig_free(rig);
}

static void a_replay_goes_on_through_the_fall(void **state)
{
    (void)state;
    struct rig *rig = launch(LIST("glyphfire", "--replay", write_a_death()));
    rig_expect_text(rig, "Replay 0:");
    rig_send(rig, "\033[F");
    rig_expect_text(rig, "Died");
    int frames = rig_frames(rig);
    rig_advance(rig, SECOND);
    assert_true(rig_frames(rig) > frames + 10);
    rig_free(rig);
}

static void an_older_run_hears_on_its_tally_that_its_rank_will_end(void **state)
{
    (void)state;
    runs_copy_fixture("rules-1/at-an-exit.journal",
                      home_write(home, ".local/share/glyphfire/runs/old.journal", ""));
    struct rig *rig = launch(LIST("glyphfire", "--resume"));
    rig_expect_text(rig, "This run began in an earlier version.");
    menu_choose(rig, "On to the next level");
    rig_expect_text(rig, "opens on a fortress");
    rig_expect_no_text(rig, "earlier version");
    rig_free(rig);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_run_comes_back_paused_however_it_ended),
        TEST(continue_takes_a_run_over_from_a_hung_game),
        TEST(a_named_score_reaches_the_board_and_can_be_watched),
        TEST(a_broken_board_says_so_and_loses_nothing),
        TEST(recording_never_overwrites),
        TEST(enter_after_a_score_is_entered_shows_the_board),
        TEST(a_replay_goes_on_through_the_fall),
        TEST(an_older_run_hears_on_its_tally_that_its_rank_will_end),
        TEST(a_score_that_must_wait_says_so_even_on_quitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
