/* A run that cannot be saved: what the game says, what it asks, and what it then keeps. */
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

#include "support/capture.h"
#include "support/fresh_home.h"
#include "support/menu.h"

#define TREASURY "name: Treasury\nmap:\n#####\n#>$.#\n###X#\n"
#define CONTROL_C "\003"

static struct rig *launch(const char *const *argv)
{
    return rig_start(
        (struct rig_setup){.argv = argv, .home = home, .simulated_clock = true, .columns = 200});
}

/* A file where the directory should be stops even root. */
static void block_saving(void)
{
    capture_expect_success(home, LIST("rm", "-rf", home_path(home, ".local")));
    home_write(home, ".local", "");
}

static void allow_saving(void)
{
    assert_int_equal(unlink(home_path(home, ".local")), 0);
}

static struct rig *take_treasure(void)
{
    struct rig *rig = launch(
        LIST("glyphfire", "--skill", "hard", "--level", home_write(home, "a.level", TREASURY)));
    rig_expect_text(rig, "HP");
    rig_hold(rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(rig, "250");
    rig_release(rig);
    return rig;
}

static void expect_goodbye(struct rig *rig, int status, bool saved)
{
    assert_int_equal(rig_expect_exit(rig), status);
    assert_int_equal(rig_shows(rig, "Your run is saved"), saved);
    assert_int_equal(rig_shows(rig, "Your run could not be saved: cannot"), !saved);
    rig_free(rig);
}

static void expect_treasure_kept(void)
{
    struct rig *rig = launch(LIST("glyphfire", "--resume"));
    rig_expect_text(rig, "Paused");
    rig_expect_text(rig, " 250");
    rig_free(rig);
}

static void a_deleted_journal_is_there_again_on_leaving(void **state)
{
    (void)state;
    struct rig *rig = take_treasure();
    rig_send(rig, "p");
    rig_expect_text(rig, "Save and quit");
    capture_expect_success(home, LIST("rm", "-r", home_path(home, ".local")));
    rig_send(rig, CONTROL_C);
    expect_goodbye(rig, 128 + SIGINT, true);
    expect_treasure_kept();
}

static void every_way_out_asks_first(void **state)
{
    (void)state;
    struct rig *rig = take_treasure();
    rig_send(rig, "p");
    rig_expect_text(rig, "Save and quit");
    block_saving();
    /* The last two are the menu's rows, from the bottom up. */
    const char *const ways[] = {"q", CONTROL_C, PRESS_UP "\r", PRESS_UP "\r"};
    for (int index = 0; index < 4; index++) {
        rig_send(rig, ways[index]);
        rig_expect_text(rig, "Leave without saving?");
        menu_choose(rig, "Stay");
        rig_expect_text(rig, "Paused");
        rig_expect_text(rig, "Not saved: cannot");
        rig_expect_no_text(rig, "Save and");
    }
    menu_choose(rig, "Go to the title");
    menu_choose(rig, "Leave, and lose");
    rig_expect_text(rig, "New game");
    rig_free(rig);
}

static void trying_again_saves_a_run_that_never_had_a_file(void **state)
{
    (void)state;
    block_saving();
    struct rig *rig = take_treasure();
    rig_send(rig, CONTROL_C);
    menu_choose(rig, "Try to save again");
    rig_expect_text(rig, "still cannot be saved");
    allow_saving();
    rig_send(rig, "\r");
    expect_goodbye(rig, 0, true);
    expect_treasure_kept();
}

static void a_second_control_c_quits_and_says_what_was_lost(void **state)
{
    (void)state;
    block_saving();
    struct rig *rig = take_treasure();
    rig_send(rig, CONTROL_C CONTROL_C);
    expect_goodbye(rig, 128 + SIGINT, false);
}

static void a_signal_gets_one_more_try_and_the_truth(void **state)
{
    (void)state;
    const int signals[] = {SIGTERM, SIGHUP};
    for (int index = 0; index < 2; index++) {
        block_saving();
        struct rig *rig = take_treasure();
        rig_signal(rig, signals[index]);
        expect_goodbye(rig, 128 + signals[index], false);
        rig = take_treasure();
        allow_saving();
        rig_signal(rig, signals[index]);
        rig_expect_exit(rig);
        rig_free(rig);
        expect_treasure_kept();
    }
}

static void a_guest_past_the_limit_is_promised_no_rank_and_no_save(void **state)
{
    (void)state;
    home_write(home, ".config/glyphfire/hosted.ini", "disk-mib = 0\n");
    struct rig *rig = launch(LIST("glyphfire", "--hosted"));
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "HP");
    rig_send(rig, "p");
    rig_expect_text(rig, "Unranked unless saved");
    assert_false(rig_shows(rig, "Ranked run") || rig_shows(rig, "Save and"));
    rig_send(rig, "q");
    rig_expect_exit(rig);
    assert_true(rig_shows(rig, "Your run could not be saved"));
    rig_free(rig);
}

static void a_damaged_save_is_named_and_can_be_deleted(void **state)
{
    (void)state;
    const char *path = home_write(home, ".local/share/glyphfire/runs/hurt.journal", "\x89glyph");
    struct rig *rig = launch(LIST("glyphfire", "--resume"));
    assert_int_equal(rig_expect_exit(rig), 1);
    assert_true(rig_shows(rig, "hurt.journal is damaged"));
    rig_free(rig);
    rig = launch(LIST("glyphfire"));
    menu_choose(rig, "Continue");
    menu_choose(rig, "damaged   hurt.journal");
    menu_choose(rig, "Delete...");
    menu_choose(rig, "Delete it");
    rig_expect_text(rig, "New game");
    assert_int_not_equal(access(path, F_OK), 0);
    rig_free(rig);
}

static void no_key_of_play_leaves_a_pause_that_opened_by_itself(void **state)
{
    (void)state;
    struct rig *rig = take_treasure();
    rig_send(rig, "\033[O");
    rig_expect_text(rig, "lost the keyboard");
    assert_false(rig_shows(rig, "Q quits"));
    rig_send(rig, "qw e");
    rig_expect_text(rig, "Press Enter to choose this");
    rig_send(rig, "\r");
    expect_goodbye(rig, 0, true);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_deleted_journal_is_there_again_on_leaving),
        TEST(every_way_out_asks_first),
        TEST(trying_again_saves_a_run_that_never_had_a_file),
        TEST(a_second_control_c_quits_and_says_what_was_lost),
        TEST(a_signal_gets_one_more_try_and_the_truth),
        TEST(a_guest_past_the_limit_is_promised_no_rank_and_no_save),
        TEST(a_damaged_save_is_named_and_can_be_deleted),
        TEST(no_key_of_play_leaves_a_pause_that_opened_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
