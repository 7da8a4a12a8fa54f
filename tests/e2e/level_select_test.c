/* Level select, restarting a level and racing a ghost, as a player meets them. */
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>

#include "journal/saves.h"
#include "support/attempt.h"
#include "support/capture.h"
#include "support/menu.h"
#include "support/runs.h"

#define DATA ".local/share/glyphfire/"

static struct rig *launch(struct desk *desk, const char *const *argv)
{
    return rig_start((struct rig_setup){.argv = argv, .home = desk->home, .simulated_clock = true});
}

static struct run *play_first_level(struct desk *desk, int wait)
{
    struct run *run = runs_start(attempt_plan(1), desk->built_in, NULL);
    assert_true(run_record_in(run, home_path(desk->home, DATA "runs"), NULL, &desk->problem));
    attempt_finish(run, wait);
    return run;
}

static struct rig *see_tally(struct desk *desk, int wait)
{
    run_close(play_first_level(desk, wait));
    struct rig *rig = launch(desk, LIST("glyphfire", "--resume"));
    rig_expect_text(rig, "The Bunker cleared");
    return rig;
}

static void quit(struct rig *rig)
{
    rig_send(rig, "\003");
    assert_true(rig_expect_exit(rig) >= 0);
    rig_free(rig);
}

static void restart(struct rig *rig)
{
    rig_send(rig, "p");
    menu_choose(rig, "Restart level");
}

static int count_saves(struct desk *desk, bool ranked)
{
    struct saves saves = saves_list_newest(home_path(desk->home, DATA "runs"), INT_MAX);
    int count = 0;
    for (int index = 0; index < saves.count; index++)
        count += saves.items[index].summary.ranked == ranked && !saves.items[index].empty;
    saves_free(&saves);
    return count;
}

static void a_best_is_announced_listed_and_raced(void **state)
{
    struct desk *desk = *state;
    struct rig *rig = see_tally(desk, 1200);
    rig_expect_text(rig, "Gold medal!");
    quit(rig);
    rig = see_tally(desk, 0);
    rig_expect_text(rig, "New best time");
    assert_false(rig_shows(rig, "medal"));
    menu_choose(rig, "Save and go to the title");
    menu_choose(rig, "More");
    menu_choose(rig, "Level select");
    rig_expect_text(rig, "< easy >");
    rig_expect_text(rig, "gold");
    rig_expect_text(rig, " 2 The Fortress");
    rig_expect_text(rig, " 3 not reached");
    menu_choose(rig, " 1 The Bunker");
    rig_expect_text(rig, "finish in 2:00");
    menu_choose(rig, "Race your ghost");
    rig_expect_text(rig, "Your ghost");
    rig_expect_text(rig, "1.0 s behind");
    restart(rig);
    rig_expect_text(rig, "neck and neck");
    rig_expect_text(rig, "1.0 s behind");
    quit(rig);
}

static void a_race_ends_on_the_tally_and_goes_on_from_there(void **state)
{
    struct desk *desk = *state;
    struct run_plan plan = attempt_plan(1);
    plan.skill = SKILL_NORMAL;
    home_write(desk->home, DATA "ghosts/note", "");
    struct run *run = attempt_start(plan, desk->corridors,
                                    home_path(desk->home, DATA "ghosts/01-normal.journal"));
    attempt_finish(run, 5 * TICKS_PER_SECOND);
    run_close(run);
    struct rig *rig = launch(desk, LIST("glyphfire", "--data", home_path(desk->home, "data")));
    menu_choose(rig, "More");
    menu_choose(rig, "Level select");
    rig_expect_text(rig, "set no records");
    menu_choose(rig, " 1 The Bunker");
    menu_choose(rig, "Race your ghost");
    for (int lap = 0; lap < 2; lap++) {
        rig_expect_text(rig, "neck and neck");
        rig_hold(rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
        rig_expect_text(rig, "Your ghost took 0:0");
        rig_release(rig);
        rig_expect_text(rig, "ahead.");
        rig_advance(rig, SECOND);
        menu_choose(rig, lap == 0 ? "Play this level again" : "On to the next level");
    }
    rig_expect_text(rig, "You have no ghost on this level yet.");
    quit(rig);
}

static void a_ranked_run_outlasts_a_restart_unless_it_is_deleted(void **state)
{
    struct desk *desk = *state;
    for (int keep = 0; keep <= 1; keep++) {
        struct run *run = play_first_level(desk, 0);
        assert_true(run_advance(run, &desk->problem));
        run_close(run);
        struct rig *rig = launch(desk, LIST("glyphfire", "--resume"));
        menu_choose(rig, "Restart level");
        rig_expect_text(rig, "This run is ranked");
        menu_choose(rig, keep ? "Restart, and keep" : "Restart, and delete");
        rig_expect_text(rig, keep ? "waits under Continue" : "help");
        /* An attempt that is given up leaves nothing behind. */
        rig_send(rig, "w");
        rig_advance(rig, SECOND / 4);
        restart(rig);
        rig_expect_no_text(rig, "Paused");
        quit(rig);
        assert_int_equal(count_saves(desk, true), keep);
        assert_int_equal(count_saves(desk, false), 0);
    }
}

static void a_restart_spares_the_file_of_record(void **state)
{
    struct desk *desk = *state;
    struct rig *rig = launch(desk, LIST("glyphfire", "--level", "2", "--record", desk->path));
    rig_expect_text(rig, "HP");
    restart(rig);
    rig_expect_no_text(rig, "Paused");
    quit(rig);
    assert_int_equal(runs_verify(desk->path).level, 2);
}

static void an_entry_of_the_board_is_raced(void **state)
{
    struct desk *desk = *state;
    capture_expect_success(desk->home, LIST("glyphfire", "--bot", "walker", "--headless", "--seed",
                                            "1", "--skill", "hard", "--record", desk->path));
    capture_expect_success(desk->home, LIST("glyphfire", "--submit", desk->path, "--name", "Ada"));
    struct rig *rig = launch(desk, LIST("glyphfire"));
    menu_choose(rig, "More");
    menu_choose(rig, "Leaderboard");
    rig_expect_text(rig, " 1 Ada");
    rig_send(rig, "r");
    rig_expect_text(rig, "Ghost of Ada");
    rig_expect_text(rig, "s behind");
    quit(rig);
}

static void damage_is_put_into_words(void **state)
{
    struct desk *desk = *state;
    home_write(desk->home, DATA "bests", "my notes");
    home_write(desk->home, DATA "ghosts/01-normal.journal", "torn");
    struct rig *rig = launch(desk, LIST("glyphfire"));
    menu_choose(rig, "More");
    menu_choose(rig, "Level select");
    rig_expect_text(rig, "8 damaged bytes");
    menu_choose(rig, " 1 The Bunker");
    menu_choose(rig, "Race your ghost");
    rig_expect_text(rig, "Your ghost cannot be raced");
    quit(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_best_is_announced_listed_and_raced),
        RUNS_TEST(a_race_ends_on_the_tally_and_goes_on_from_there),
        RUNS_TEST(a_ranked_run_outlasts_a_restart_unless_it_is_deleted),
        RUNS_TEST(a_restart_spares_the_file_of_record),
        RUNS_TEST(an_entry_of_the_board_is_raced),
        RUNS_TEST(damage_is_put_into_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
