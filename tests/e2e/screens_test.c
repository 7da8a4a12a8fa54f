/* The real game, from the title to victory and to death, through its menus. */
#include "support/test.h"

#include <stdio.h>

#include "settings/settings.h"
#include "support/menu.h"

#define CORRIDOR "map:\n#####\n#>c.X\n#####\n"
#define TRAP "name: The Trap\nmap:\n#####\n#DDD#\n#D>D#\n#DDD#\n##X##\n"

static struct rig *start(struct rig_setup setup)
{
    setup.simulated_clock = true;
    return rig_start(setup);
}

static void walk_until(struct rig *rig, const char *text)
{
    rig_hold(rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(rig, text);
    rig_release(rig);
}

static void a_campaign_is_won_from_the_title(void **state)
{
    (void)state;
    struct home *home = home_new();
    for (int number = 1; number <= 10; number++) {
        char name[32], text[64];
        snprintf(name, sizeof name, "data/levels/%02d.level", number);
        snprintf(text, sizeof text, "name: Room %d\nmap:\n###\n#>X\n###\n", number);
        home_write(home, name, text);
    }
    struct rig *rig = start((struct rig_setup){
        .argv = LIST("glyphfire", "--data", home_path(home, "data")), .home = home});
    menu_choose(rig, "New game");
    menu_choose(rig, "Hard");
    for (int number = 1; number < 10; number++) {
        char text[32];
        snprintf(text, sizeof text, "Room %d cleared", number);
        walk_until(rig, text);
        rig_send(rig, "\r");
    }
    walk_until(rig, "Victory");
    rig_expect_text(rig, "on hard");
    rig_expect_text(rig, "This run is unranked");
    menu_choose(rig, "Go to the title");
    menu_choose(rig, "Quit");
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_expect_restored(rig);
    rig_free(rig);
    home_free(home);
}

static struct rig *start_level(struct home *home, const char *text)
{
    return start((struct rig_setup){
        .argv = LIST("glyphfire", "--skill", "hard", "--level", home_write(home, "a.level", text)),
        .home = home});
}

static void a_tapped_fire_key_does_not_skip_the_results(void **state)
{
    (void)state;
    struct home *home = home_new();
    struct rig *rig = start_level(home, CORRIDOR);
    walk_until(rig, "Coin +50");
    rig_hold(rig, " ", 300 * MILLISECOND, 300 * MILLISECOND);
    rig_expect_text(rig, "Victory");
    rig_advance(rig, 3 * SECOND / 2);
    assert_true(rig_shows(rig, "Victory"));
    rig_free(rig);
    home_free(home);
}

static void death_names_the_killer_and_offers_the_level_again(void **state)
{
    (void)state;
    struct home *home = home_new();
    struct rig *rig = start_level(home, TRAP);
    rig_expect_text(rig, "HP");
    rig_send(rig, " ");
    rig_expect_text(rig, "Killed by a hound in The Trap");
    menu_choose(rig, "Try this level again");
    rig_expect_text(rig, "HP 100");
    rig_expect_no_text(rig, "You died");
    rig_free(rig);
    home_free(home);
}

static void a_modifier_is_bound_by_two_presses_and_not_on_the_way_to_a_symbol(void **state)
{
    (void)state;
    struct rig *rig = start((struct rig_setup){.argv = LIST("glyphfire"), .kitty = true});
    menu_choose(rig, "Options");
    menu_choose(rig, "Keys...");
    menu_choose(rig, action_label(ACTION_FIRE));
    rig_expect_text(rig, "or Alt twice");
    rig_send(rig, "\033[13;1:3u\033[57441;2u\033[49:33;2u");
    rig_expect_text(rig, "! Space");
    menu_choose(rig, action_label(ACTION_FIRE));
    rig_expect_text(rig, "or Alt twice");
    rig_send(rig, "\033[57442;5u\033[57442;1:3u\033[57442;5u");
    rig_expect_text(rig, "Ctrl ! Space");
    rig_free(rig);
}

static void options_are_kept_and_help_shows_the_keys_in_force(void **state)
{
    (void)state;
    struct home *home = home_new();
    home_write(home, ".config/glyphfire/settings.ini", "# mine\n");
    struct rig *rig = start((struct rig_setup){.argv = LIST("glyphfire"), .home = home});
    menu_choose(rig, "Options");
    menu_choose(rig, "Keys...");
    menu_choose(rig, action_label(ACTION_FIRE));
    rig_expect_text(rig, "Press the key");
    rig_send(rig, "f");
    rig_expect_text(rig, "F Space");
    rig_send(rig, "p");
    menu_choose(rig, setting_label(SETTING_PRESET));
    rig_expect_text(rig, "This discards the keys");
    rig_free(rig);
    assert_non_null(strstr(home_read(home, ".config/glyphfire/settings.ini"), "# mine\n"));

    rig = start_level(home, CORRIDOR);
    rig_expect_text(rig, "HP");
    rig_send(rig, "?");
    rig_expect_text(rig, "F Space");
    rig_send(rig, "pm");
    rig_expect_text(rig, "Ex exit");
    rig_free(rig);
    home_free(home);
}

static void a_home_that_cannot_be_written_still_plays(void **state)
{
    (void)state;
    struct rig *rig = start((struct rig_setup){.argv = LIST("glyphfire", "--level", "1"),
                                               .environment = LIST("HOME=/dev/null")});
    rig_expect_text(rig, "This run is not being saved");
    rig_expect_text(rig, "HP 100");
    rig_send(rig, "p");
    menu_choose(rig, setting_label(SETTING_COLORS));
    rig_expect_text(rig, "In force until you quit");
    rig_free(rig);
}

static void changed_data_is_reloaded_and_broken_data_is_not(void **state)
{
    (void)state;
    struct home *home = home_new();
    home_write(home, "data/levels/01.level", "name: First\n" CORRIDOR);
    struct rig *rig = start((struct rig_setup){
        .argv = LIST("glyphfire", "--level", "1", "--data", home_path(home, "data")),
        .home = home,
        .columns = 160});
    rig_expect_text(rig, "Level 1: First");
    home_write(home, "data/levels/01.level", "name: Second\n" CORRIDOR);
    rig_expect_text(rig, "Level 1: Second");
    home_write(home, "data/levels/01.level", "name: Third\nmap:\n###\n#>.\n#X#\n");
    rig_expect_text(rig, "01.level:4:3");
    home_write(home, "data/levels/01.level", "name: Fourth\nwall: marble\n" CORRIDOR);
    rig_expect_text(rig, "unknown texture 'marble'");
    assert_true(rig_shows(rig, "Level 1: Second"));
    walk_until(rig, "Second cleared");
    rig_free(rig);
    home_free(home);
}

static void a_new_game_is_the_player_s_own_from_level_one(void **state)
{
    (void)state;
    struct rig *rig =
        start((struct rig_setup){.argv = LIST("glyphfire", "--level", "5", "--autoplay")});
    rig_expect_text(rig, "HP");
    rig_send(rig, "p");
    menu_choose(rig, "Save and go to the title");
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "Level 1:");
    rig_expect_text(rig, "? help");
    rig_free(rig);
}

static void no_binding_takes_a_key_from_the_menus(void **state)
{
    (void)state;
    struct home *home = home_new();
    home_write(home, ".config/glyphfire/settings.ini", "help = Enter Q\nmap = Down\n");
    struct rig *rig = start((struct rig_setup){.argv = LIST("glyphfire"), .home = home});
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "HP");
    rig_send(rig, "pq");
    rig_expect_text(rig, "Find the green EXIT");
    rig_send(rig, "p");
    menu_choose(rig, "Save and quit");
    assert_int_equal(rig_expect_exit(rig), 0);
    rig_free(rig);
    home_free(home);
}

static void a_level_edited_after_a_death_is_the_one_that_is_retried(void **state)
{
    (void)state;
    struct home *home = home_new();
    home_write(home, "data/levels/01.level", TRAP);
    struct rig *rig = start((struct rig_setup){
        .argv = LIST("glyphfire", "--skill=hard", "--level=1", "--data", home_path(home, "data")),
        .home = home});
    rig_expect_text(rig, "HP");
    rig_send(rig, " ");
    rig_expect_text(rig, "You died");
    home_write(home, "data/levels/01.level", "name: Mended\n" CORRIDOR);
    rig_advance(rig, SECOND / 2); /* for the change to be seen while there is no level to reload */
    menu_choose(rig, "Try this level again");
    rig_expect_text(rig, "Level 1: Mended");
    rig_free(rig);
    home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_campaign_is_won_from_the_title),
        cmocka_unit_test(a_tapped_fire_key_does_not_skip_the_results),
        cmocka_unit_test(death_names_the_killer_and_offers_the_level_again),
        cmocka_unit_test(a_modifier_is_bound_by_two_presses_and_not_on_the_way_to_a_symbol),
        cmocka_unit_test(options_are_kept_and_help_shows_the_keys_in_force),
        cmocka_unit_test(a_home_that_cannot_be_written_still_plays),
        cmocka_unit_test(changed_data_is_reloaded_and_broken_data_is_not),
        cmocka_unit_test(a_new_game_is_the_player_s_own_from_level_one),
        cmocka_unit_test(no_binding_takes_a_key_from_the_menus),
        cmocka_unit_test(a_level_edited_after_a_death_is_the_one_that_is_retried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
