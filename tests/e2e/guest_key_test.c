/* A guest who comes with a key. */
#include "support/test.h"

#include <unistd.h>

#include "match/career.h"
#include "support/guests.h"

#define GUESTS ".local/share/glyphfire/guests/"
#define BOB_FOLDER "key-bob+456789012345678901234567890123456789012"

static void expect_run_back(struct rig *rig)
{
    menu_choose(rig, "Continue that run");
    rig_expect_text(rig, "back where you left it");
}

static void a_dropped_link_offers_the_run_while_the_old_game_hangs(void **state)
{
    (void)state;
    struct rig *first = guests_arrive("192.0.2.7", ANN_KEY, "ann");
    rig_expect_text(first, "New game");
    assert_false(rig_shows(first, "code"));
    assert_false(rig_shows(guests_play(first), "code"));
    rig_set_link(first, (struct rig_link){.stalled = true});

    struct rig *other = guests_arrive("192.0.2.7", BOB_KEY, "ann");
    rig_expect_text(other, "New game");
    assert_false(rig_shows(other, "Continue"));
    struct rig *second = guests_arrive("198.51.100.1", ANN_KEY, "ann");
    rig_expect_text(second, "Welcome back, ann");
    expect_run_back(second);
    menu_choose(second, "Save and quit");
    guests_expect_last_words(second, LIST("with the same SSH key"));
    rig_free(other);
    rig_free(first);
}

static void only_their_own_old_game_makes_way_on_a_full_server(void **state)
{
    (void)state;
    home_write(home, CONFIG "hosted.ini", "games = 1\n");
    struct rig *first = guests_play(guests_arrive("192.0.2.7", ANN_KEY, ""));
    guests_expect_last_words(guests_arrive("192.0.2.7", BOB_KEY, ""), LIST("server is full"));
    struct rig *second = guests_arrive("192.0.2.7", ANN_KEY, "");
    guests_expect_last_words(first, LIST("newer game with your key"));
    expect_run_back(second);
    rig_free(second);
}

static void the_user_name_is_suggested_and_a_chosen_one_is_kept(void **state)
{
    (void)state;
    struct rig *rig = guests_arrive("192.0.2.7", ANN_KEY, "ann");
    menu_choose(rig, "Options");
    menu_choose(rig, "Name");
    rig_expect_text(rig, "ann_");
    rig_send(rig, "e\r");
    rig_expect_no_text(rig, "Enter accepts");
    rig_free(rig);
    guests_expect_logged(ANN_KEY " is named \"anne\"");
    home_write(home, CONFIG "motd", "Hello\n");
    rig = guests_arrive("192.0.2.7", ANN_KEY, "root");
    rig_expect_text(rig, "Welcome, anne");
    rig_free(rig);
    rig = guests_arrive("192.0.2.7", BOB_KEY, "bob\n\033[2J");
    rig_expect_text(rig, "Hello");
    assert_false(rig_shows(rig, "bob"));
    rig_free(rig);
    guests_expect_logged("arrives as user \"bob\\u{A}\\u{1B}[2J\"\n");
    assert_null(strstr(home_read(home, ".local/state/glyphfire/log"), "cannot"));
}

static struct rig *bring(struct rig *rig, const char *keys)
{
    menu_choose(rig, "More");
    menu_choose(rig, "Bring earlier runs");
    rig_expect_text(rig, "move to your SSH key");
    rig_send(rig, keys);
    return rig;
}

static void runs_under_a_code_join_those_of_a_key(void **state)
{
    (void)state;
    home_write(home, GUESTS "AAAA-AAAA/settings.ini", "name = Ada\n");
    struct rig *rig = guests_arrive("192.0.2.7", "", "AAAAAAAA");
    menu_choose(rig, "Enter your code");
    rig_send(rig, "aaaa-aaaa\r");
    menu_choose(guests_play(rig), "Save and quit");
    guests_expect_last_words(rig, LIST("enter your code: AAAA-AAAA"));
    assert_null(strstr(home_read(home, ".local/state/glyphfire/log"), "AAAA"));

    rig = guests_play(guests_arrive("192.0.2.7", ANN_KEY, ""));
    menu_choose(rig, "Save and go");
    rig_expect_text(bring(rig, "aaaa-aaaa\r"), "Played");
    assert_non_null(strstr(strstr(rig_text(rig), "The Bunker") + 1, "The Bunker"));
    rig_free(rig);
    assert_int_equal(access(home_path(home, GUESTS "AAAA-AAAA"), F_OK), -1);
    guests_expect_logged(ANN_KEY " is named \"Ada\"");
}

static struct career add_to_career(const char *folder, int wins, const char *party)
{
    struct guest guest = {.root = (char *)home_path(home, GUESTS)};
    snprintf(guest.folder, sizeof guest.folder, "%s", folder);
    struct profile profile = {.guest = &guest};
    career_open(&profile);
    career_add(&profile, (struct feats){.wins = wins}, party ? MODE_COOP : MODE_DEATHMATCH,
               party ? party : "");
    return career_read(&profile);
}

static void two_careers_become_one_and_the_code_stops_working(void **state)
{
    (void)state;
    home_write(home, GUESTS "AAAA-AAAA/career", "");
    home_write(home, GUESTS BOB_FOLDER "/career", "");
    struct career earlier = add_to_career("AAAA-AAAA", 2, "party.journal");
    add_to_career(BOB_FOLDER, 3, NULL);
    struct rig *rig = bring(guests_arrive("192.0.2.7", BOB_KEY, ""), "aaaa-aaaa\r");
    rig_expect_no_text(rig, "Enter your code");
    rig_free(rig);
    assert_int_equal(access(home_path(home, GUESTS "AAAA-AAAA"), F_OK), -1);
    struct career joined = add_to_career(BOB_FOLDER, 0, NULL);
    assert_int_equal(joined.wins, 5);
    assert_string_equal(joined.journals[MODE_COOP], "party.journal");
    assert_memory_equal(joined.secret, earlier.secret, sizeof joined.secret);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_dropped_link_offers_the_run_while_the_old_game_hangs),
        TEST(only_their_own_old_game_makes_way_on_a_full_server),
        TEST(the_user_name_is_suggested_and_a_chosen_one_is_kept),
        TEST(runs_under_a_code_join_those_of_a_key),
        TEST(two_careers_become_one_and_the_code_stops_working),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
