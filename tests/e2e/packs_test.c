/* Packs in the real game: from the command line and the menu, saved, resumed and played again. */
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "support/capture.h"
#include "support/fresh_home.h"
#include "support/menu.h"

#define PACK ".local/share/glyphfire/packs/Deep Caves"
#define CORRIDOR "map:\n####\n#>cX\n####\n"

static struct rig *start(const char *const *argv)
{
    return rig_start((struct rig_setup){.argv = argv, .home = home, .simulated_clock = true});
}

static void walk_until(struct rig *rig, const char *text)
{
    rig_hold(rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(rig, text);
    rig_release(rig);
}

static void write_pack(void)
{
    home_write(home, PACK "/1.level", "name: First\nkit: shotgun, shells 17\n" CORRIDOR);
    home_write(home, PACK "/2.level", "name: Second\n" CORRIDOR);
    home_write(home, PACK "/10.level", "name: Tenth\n" CORRIDOR);
}

static void a_run_outlasts_changes_to_its_folder(void **state)
{
    (void)state;
    write_pack();
    const char *journal = home_path(home, "run.journal");
    struct rig *rig =
        start(LIST("glyphfire", "--level", home_path(home, PACK), "--record", journal));
    walk_until(rig, "First cleared");
    home_write(home, PACK "/0.level", "name: Inserted\n" CORRIDOR);
    home_write(home, PACK "/2.level", "wall: stoen\n" CORRIDOR);
    rig_send(rig, "\r");
    rig_expect_text(rig, "'stone'?");
    home_write(home, PACK "/2.level", "name: Mended\n" CORRIDOR);
    rig_send(rig, "\r");
    menu_choose(rig, "On to the next level");
    walk_until(rig, "Mended cleared");
    rig_send(rig, "\003");
    assert_int_equal(rig_expect_exit(rig), 128 + SIGINT);
    rig_free(rig);

    assert_int_equal(rename(home_path(home, PACK), home_path(home, "elsewhere")), 0);
    rig = start(LIST("glyphfire", "--resume"));
    rig_expect_text(rig, "Mended cleared");
    menu_choose(rig, "On to the next level");
    rig_send(rig, "3");
    rig_expect_text(rig, "17");
    walk_until(rig, "Victory");
    rig_send(rig, "\003");
    assert_int_equal(rig_expect_exit(rig), 128 + SIGINT);
    rig_free(rig);

    rig =
        rig_start((struct rig_setup){.argv = LIST("glyphfire", "--verify", journal), .home = home});
    rig_expect_text(rig, "\"result\": \"won\", \"levels\": 3");
    rig_free(rig);
}

static void the_menu_offers_a_pack_and_then_to_play_it_again(void **state)
{
    (void)state;
    home_write(home, PACK "/1.level", "name: First\n" CORRIDOR);
    home_write(home, ".local/share/glyphfire/packs/README", "");
    struct rig *rig = start(LIST("glyphfire"));
    menu_choose(rig, "More");
    menu_choose(rig, "Level packs");
    rig_expect_text(rig, "Deep Caves");
    assert_false(rig_shows(rig, "README"));
    menu_choose(rig, "Deep Caves");
    menu_choose(rig, "Play alone");
    menu_choose(rig, "Hard");
    walk_until(rig, "Victory");
    rig_expect_text(rig, "Go to the title");
    assert_false(rig_shows(rig, "leaderboard"));
    home_write(home, PACK "/1.level", "story: Edited since.\n" CORRIDOR);
    menu_choose(rig, "Play again");
    rig_expect_text(rig, "Edited since.");
    walk_until(rig, "on hard");
    rig_free(rig);
}

static void a_guest_is_offered_the_packs_and_shown_no_path(void **state)
{
    (void)state;
    struct rig *rig = start(LIST("glyphfire", "--hosted"));
    menu_choose(rig, "More");
    menu_choose(rig, "Level packs");
    rig_expect_text(rig, "None is installed");
    assert_false(rig_shows(rig, "/"));
    home_write(home, PACK "/1.level", "wall: stoen\n" CORRIDOR);
    rig_send(rig, "\r");
    menu_choose(rig, "Level packs");
    menu_choose(rig, "Deep Caves");
    menu_choose(rig, "Play alone");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "operator");
    assert_false(rig_shows(rig, "/"));
    home_write(home, PACK "/1.level", CORRIDOR);
    rig_send(rig, "\r");
    menu_choose(rig, "Normal");
    walk_until(rig, "Victory");
    rig_free(rig);
}

static void a_misnamed_data_file_is_pointed_out(void **state)
{
    (void)state;
    home_write(home, "data/levels/3.level", CORRIDOR);
    struct rig *rig = start(LIST("glyphfire", "--data", home_path(home, "data")));
    rig_expect_text(rig, "'levels/03.level'?");
    rig_free(rig);
}

static void a_file_that_is_no_level_hides_no_other_fault(void **state)
{
    (void)state;
    home_write(home, PACK "/1.lvl", CORRIDOR);
    home_write(home, PACK "/2.level", "wall: stoen\n" CORRIDOR);
    home_write(home, PACK "/3.level.txt", CORRIDOR);
    home_write(home, PACK "/4.level", CORRIDOR);
    struct capture check = capture_run((struct capture_setup){
        .argv = LIST("glyphfire", "--check-level", home_path(home, PACK)), .home = home});
    assert_int_equal(check.status, 1);
    assert_non_null(strstr(check.out.bytes, "1.lvl is misnamed"));
    assert_non_null(strstr(check.out.bytes, "2.level:1:7: unknown texture"));
    assert_non_null(strstr(check.out.bytes, "3.level.txt is misnamed"));
    assert_non_null(strstr(check.out.bytes, "4.level: no faults"));
    capture_free(&check);
}

static void an_empty_pack_claims_no_level(void **state)
{
    (void)state;
    home_write(home, PACK "/notes", "");
    struct rig *rig = start(LIST("glyphfire"));
    menu_choose(rig, "More");
    menu_choose(rig, "Level packs");
    menu_choose(rig, "Deep Caves");
    rig_expect_text(rig, "Play alone");
    assert_false(rig_shows(rig, "Levels"));
    write_pack();
    rig_send(rig, "\177");
    menu_choose(rig, "Deep Caves");
    rig_expect_text(rig, "Levels");
    rig_free(rig);
}

int main(void)
{
#define IN_HOME(test) cmocka_unit_test_setup_teardown(test, home_set_up, home_tear_down)
    const struct CMUnitTest tests[] = {
        IN_HOME(a_run_outlasts_changes_to_its_folder),
        IN_HOME(the_menu_offers_a_pack_and_then_to_play_it_again),
        IN_HOME(a_guest_is_offered_the_packs_and_shown_no_path),
        IN_HOME(a_misnamed_data_file_is_pointed_out),
        IN_HOME(a_file_that_is_no_level_hides_no_other_fault),
        IN_HOME(an_empty_pack_claims_no_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
