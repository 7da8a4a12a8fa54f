/* The real workshop, in half a screen, beside an editor that the test stands in for. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "support/fresh_home.h"
#include "support/rig.h"

#define FOCUS_LOST "\033[O"
#define HALL "; a hall\nmap:\n  ######\n  #>...X\n  ######\n"

static struct rig *start(void)
{
    return rig_start(
        (struct rig_setup){.argv = LIST("glyphfire", "--workshop", home_path(home, "my.level")),
                           .home = home,
                           .columns = 40,
                           .rows = 24,
                           .simulated_clock = true});
}

static void walk_until(struct rig *rig, const char *text)
{
    rig_hold(rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(rig, text);
    rig_release(rig);
}

static bool shows_a_fault(struct rig *rig, const void *context)
{
    (void)context;
    return !rig_shows(rig, "No faults");
}

static void a_new_file_is_a_good_level_and_nothing_else_is_written(void **state)
{
    (void)state;
    struct rig *rig = start();
    rig_expect_text(rig, "No faults in my.level");
    assert_non_null(strstr(home_read(home, "my.level"), "floors:"));
    rig_send(rig, "2");
    rig_expect_text(rig, "basalt");
    rig_send(rig, "3");
    rig_expect_text(rig, "g guard");
    rig_send(rig, "3\r");
    rig_expect_text(rig, "HP");
    walk_until(rig, "Tile 4,3");
    rig_send(rig, "\r?q");
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_expect_restored(rig);
    assert_int_not_equal(access(home_path(home, ".local/share/glyphfire/runs"), F_OK), 0);
    rig_free(rig);
}

static void saves_are_followed_without_the_keyboard(void **state)
{
    (void)state;
    home_write(home, "my.level", HALL);
    struct rig *rig = start();
    rig_expect_text(rig, "Tile 1,1  line 4, column 4");
    walk_until(rig, "Tile 4,1");
    rig_send(rig, FOCUS_LOST);

    home_write(home, "my.level", "");
    assert_false(rig_advance_until(rig, shows_a_fault, NULL, SECOND / 2));
    home_write(home, "my.level", HALL "end\nfloors:\n######\n#000c#\n######\nend\nwall: stoen\n");
    rig_expect_text(rig, "12:7    unknown texture 'stoen'");
    rig_expect_text(rig, "older save shown");
    rig_expect_text(rig, "Floor 0  ceiling 8");

    const char *other = home_write(home, "other", "map:\n######\n#>.X##\n######\n");
    assert_int_equal(rename(other, home_path(home, "my.level")), 0);
    rig_expect_text(rig, "Inside a wall");
    rig_expect_text(rig, "Tile 4,1  line 3, column 5");
    rig_expect_no_text(rig, "stoen");

    assert_int_equal(remove(home_path(home, "my.level")), 0);
    rig_expect_text(rig, "cannot read");
    assert_int_not_equal(access(home_path(home, "my.level"), F_OK), 0);
    rig_free(rig);
}

static void a_file_with_faults_is_opened_and_left_as_it_is(void **state)
{
    (void)state;
    home_write(home, "my.level", "");
    struct rig *rig = start();
    rig_expect_text(rig, "there is no map");
    rig_send(rig, "w\r4m1\r1");
    rig_advance(rig, SECOND / 4);
    rig_expect_text(rig, "No level to show yet");
    assert_string_equal(home_read(home, "my.level"), "");

    home_write(home, "my.level", "map:\n#######\n#>.#r.#\n##X####\n");
    rig_expect_text(rig, "unreachable key");
    rig_send(rig, "1\r");
    rig_expect_text(rig, "Tile 5,1  line 3, column 6");
    rig_expect_text(rig, "west");
    rig_free(rig);
}

static void the_list_of_faults_scrolls_only_as_far_as_it_must(void **state)
{
    (void)state;
    char text[1024], *end = text;
    for (int line = 1; line <= 30; line++)
        end += sprintf(end, "%d\n", line);
    memcpy(end, HALL, sizeof HALL);
    home_write(home, "my.level", text);
    struct rig *rig = start();
    rig_expect_text(rig, "30 faults");
    rig_send(rig, "1" PRESS_DOWN PRESS_DOWN);
    rig_expect_text(rig, "Esc back");
    rig_advance(rig, SECOND / 4);
    assert_true(rig_shows(rig, "'1'") && rig_shows(rig, "'3'") && !rig_shows(rig, "'30'"));
    rig_send(rig, PRESS_UP PRESS_UP PRESS_UP);
    rig_expect_text(rig, "'30'");
    assert_true(rig_shows(rig, "'29'") && !rig_shows(rig, "'1'"));
    rig_free(rig);
}

static void the_place_keeps_off_the_legend_of_the_map(void **state)
{
    (void)state;
    home_write(home, "my.level", HALL);
    struct rig *rig = start();
    rig_send(rig, "\r");
    rig_expect_text(rig, "HP");
    rig_expect_text(rig, "Tile 1,1");
    rig_send(rig, "m");
    rig_expect_text(rig, "[] door  Rd Bl Yl lock");
    rig_free(rig);
}

static void play_ends_at_the_exit_and_the_workshop_goes_on(void **state)
{
    (void)state;
    home_write(home, "my.level", HALL);
    struct rig *rig = start();
    rig_expect_text(rig, "No faults");
    rig_send(rig, "\r");
    walk_until(rig, "You reached the exit");
    rig_send(rig, "4");
    rig_expect_text(rig, "Tile 1,1");
    rig_free(rig);
}

int main(void)
{
#define IN_HOME(test) cmocka_unit_test_setup_teardown(test, home_set_up, home_tear_down)
    const struct CMUnitTest tests[] = {
        IN_HOME(a_new_file_is_a_good_level_and_nothing_else_is_written),
        IN_HOME(saves_are_followed_without_the_keyboard),
        IN_HOME(a_file_with_faults_is_opened_and_left_as_it_is),
        IN_HOME(the_list_of_faults_scrolls_only_as_far_as_it_must),
        IN_HOME(the_place_keeps_off_the_legend_of_the_map),
        IN_HOME(play_ends_at_the_exit_and_the_workshop_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
