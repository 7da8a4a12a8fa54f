/* Real games in one match, each on its own terminal. */
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform_process.h"
#include "base/util.h"
#include "support/capture.h"
#include "support/fresh_home.h"
#include "support/menu.h"
#include "support/terminal_checks.h"

#define ESCAPE "\033[27u"
#define DUEL "--deathmatch", "--level", "duel.level"
#define PARTY "--coop", "--level", "party.level"

static struct rig *rigs[5];
static int rig_count;

static void step_all(void)
{
    for (int index = 0; index < rig_count; index++)
        rig_step(rigs[index]);
}

/* One shot kills, two kills win, and nothing else takes long; but a revival. */
static int set_up(void **state)
{
    home_set_up(state);
    rig_step_all = step_all;
    static const char changes[] =
        "/^.player/,/^$/s/^health.*/health = 5/; s/^score = 15/score = 2/;"
        "s/^respawn.*/respawn = 0.1/; s/^safe =.*/safe = 0/; s/^revive =.*/revive = 30/";
    char *path = memory_format("%s/data/tuning.ini", variable_or("srcdir", ".."));
    struct capture tuning = capture_run(
        (struct capture_setup){.argv = LIST("sed", changes, realpath(path, (char[4096]){0}))});
    home_write(home, "data/tuning.ini", tuning.out.bytes);
    home_write(home, "duel.level", "name: Duel\nmap:\n######\n#>..<#\n######\n");
    home_write(home, "party.level", "name: Cellar\nmap:\n##X##\n#.>o#\n#####\n");
    capture_free(&tuning);
    free(path);
    return 0;
}

/* The one that this test's games have started, or 0. */
static pid_t match_process(void)
{
    DIR *list = platform_list_processes();
    pid_t found = 0;
    for (pid_t process; (process = platform_next_process(list, "glyphfire-match")) >= 0;) {
        char *its_home = process ? platform_process_variable(process, "HOME") : NULL;
        if (its_home && strncmp(its_home, home_path(home, ""), strlen(its_home)) == 0)
            found = process;
        free(its_home);
    }
    closedir(list);
    return found;
}

static int tear_down(void **state)
{
    rig_step_all = NULL;
    for (; rig_count > 0; rig_count--)
        rig_free(rigs[rig_count - 1]);
    for (pid_t process; (process = match_process());)
        kill(process, SIGKILL);
    return home_tear_down(state);
}

/* They share the account, and nothing else. An option with a dot in it is a file of the home. */
static struct rig *start_with(const char *name, const char *settings, const char *const *options)
{
    char file[64], text[256], config[4096], data[4096];
    snprintf(file, sizeof file, "%s/glyphfire/settings.ini", name);
    snprintf(text, sizeof text, "name = %s\nfps = 15\n%s", name, settings);
    home_write(home, file, text);
    snprintf(config, sizeof config, "XDG_CONFIG_HOME=%s", home_path(home, name));
    snprintf(data, sizeof data, "XDG_DATA_HOME=%s", home_path(home, name));
    const char *argv[16] = {"glyphfire", "--data", home_path(home, "data")};
    for (int count = 3; *options; options++)
        argv[count++] = strchr(*options, '.') ? home_path(home, *options) : *options;
    assert_true(rig_count < COUNT(rigs));
    return rigs[rig_count++] = rig_start(
               (struct rig_setup){.argv = argv, .environment = LIST(config, data), .home = home});
}

#define START(name, ...) start_with(name, "", LIST(__VA_ARGS__))

static void press(struct rig *rig, const char *keys, const char *text)
{
    rig_send(rig, keys);
    rig_expect_text(rig, text);
}

static void start_duel(struct rig **ada, struct rig **bob)
{
    *ada = START("Ada", DUEL, "--bots", "0", "--record", "duel.journal");
    rig_expect_text(*ada, "1st of 1");
    *bob = START("Bob", DUEL);
    rig_expect_text(*ada, "Bob joined");
    rig_expect_text(*bob, "1st of 2");
}

static void a_copy_that_fails_at_the_end_is_told_with_where_the_journal_is(void **state)
{
    (void)state;
    home_write(home, "out/note", "");
    struct rig *ada = START("Ada", DUEL, "--bots", "0", "--record", "out/duel.journal");
    rig_expect_text(ada, "1st of 1");
    assert_int_equal(rename(home_path(home, "out"), home_path(home, "gone")), 0);
    rig_send(ada, CONTROL_C);
    rig_expect_exit(ada);
    char *told = memory_format(".journal was not copied: cannot write %s: No such file",
                               home_path(home, "out/duel.journal"));
    assert_non_null(strstr(rig_output(ada).bytes, told));
    free(told);
}

static void a_duel_is_fought_watched_won_and_replayed(void **state)
{
    (void)state;
    struct rig *ada, *bob, *cy = START("Cy", NULL);
    rig_expect_text(cy, "Enter chooses");
    start_duel(&ada, &bob);
    rig_expect_text(cy, "Playing: Ada, Bob");
    assert_false(rig_shows(cy, "2 playing")); /* in the arenas, which its row would join */
    menu_choose(cy, "Watch");
    rig_expect_text(cy, "Deathmatch  Ada, Bob");
    press(cy, "\r", "Following Ada");
    press(cy, PRESS_RIGHT " " PRESS_LEFT, "Following Bob");

    press(ada, " ", "You shot Bob");
    rig_expect_text(bob, "Killed by Ada with the pistol");
    rig_expect_text(cy, "Killed by Ada with the pistol");
    rig_expect_text(bob, "Press Space to come back");
    press(bob, " ", "HP 5");
    press(bob, "\t", "2nd Bob (you)");
    rig_expect_text(bob, "1 watching");
    rig_hold(ada, " ", 30 * MILLISECOND, 30 * MILLISECOND);
    rig_expect_text(ada, "You win Duel!");
    rig_release(ada);
    rig_expect_text(bob, "Ada wins Duel");
    rig_expect_text(bob, "           2     1  │"); /* her kills and wins */
    rig_expect_text(cy, "Next arena in");
    press(cy, ESCAPE, "Enter watches");

    rig_send(ada, CONTROL_C);
    assert_int_equal(rig_expect_exit(ada), 128 + SIGINT);
    rig_expect_restored(ada);
    struct rig *replay = START("Ada", "--replay", "duel.journal");
    rig_expect_text(replay, "Replay");
    press(replay, " \033[F", "Ada wins Duel");
    press(replay, "9", "Following Ada");
    press(replay, "e", "Following Bob");

    struct rig *winner = START("Ada", "--deathmatch");
    rig_expect_text(winner, "1st of 4");
    press(winner, "\t", "(bot) normal");
}

static void the_title_leads_to_easy_bots_and_back_to_a_kept_place(void **state)
{
    (void)state;
    struct rig *ada = START("Ada", NULL), *bob = START("Bob", NULL);
    menu_choose(ada, "Deathmatch");
    rig_expect_text(ada, "1st of 4");
    press(ada, "\t", "(bot) easy");
    rig_expect_text(bob, "1 playing");
    menu_choose(bob, "Deathmatch");
    rig_expect_text(ada, "Bob joined");
    rig_signal(bob, SIGKILL);
    bob = START("Bob", NULL);
    rig_expect_text(bob, "rejoin");
    menu_choose(bob, "Deathmatch");
    rig_expect_text(bob, "of 4");
    rig_send(ada, "p");
    menu_choose(ada, "Leave the match");
    rig_expect_text(ada, "Playing: ");
    assert_true(rig_shows(ada, "Playing: Bob") && !rig_shows(ada, "rejoin"));
}

static void a_pack_shows_who_is_playing_it(void **state)
{
    (void)state;
    home_write(home, "Bob/glyphfire/packs/duel.level", "map:\n######\n#>..<#\n######\n");
    rig_expect_text(
        START("Ada", "--deathmatch", "--bots", "0", "--level", "Bob/glyphfire/packs/duel.level"),
        "1st of 1");
    struct rig *bob = START("Bob", NULL);
    menu_choose(bob, "More");
    menu_choose(bob, "Level packs");
    menu_choose(bob, "duel");
    rig_expect_text(bob, "1 playing");
    menu_choose(bob, "Deathmatch");
    rig_expect_text(bob, "1st of 2");
}

static void an_unknown_texture_is_named_before_a_match_begins(void **state)
{
    (void)state;
    static const char unknown[] = "wall: marble\nmap:\n######\n#>..<X\n######\n";
    home_write(home, "duel.level", unknown);
    home_write(home, "my.pack/1.level", "map:\n####\n#>.X\n####\n");
    home_write(home, "my.pack/2.level", unknown);
    home_write(home, "data/arenas/02.level", unknown);
    rig_expect_text(START("Ada", DUEL), "'marble'");
    rig_expect_text(START("Bob", "--coop", "--level", "my.pack"), "'marble'");
    rig_expect_text(START("Cy", "--deathmatch"), "'marble'");
    assert_int_equal(match_process(), 0);
}

static void a_notice_outlasts_the_wait_to_join(void **state)
{
    (void)state;
    home_write(home, "data/levels/3.level", "");
    struct rig *ada = START("Ada", DUEL, "--bots", "0");
    rig_expect_text(ada, "1st of 1");
    rig_expect_text(ada, "3.level");
}

/* Ada faces Bob, whom any shot would kill, and has a grenade key among her words. */
static void chat_is_text_that_fires_nothing_and_can_be_muted(void **state)
{
    (void)state;
    struct rig *ada, *bob;
    start_duel(&ada, &bob);
    press(ada, "tgo west %s\033[200~ \033[31m\r!\033[201~", "Say: go west %s");
    press(ada, "\033[32;1:1u\033[32;1:3u\033[120;1:1u\033[120;1:3u\r", "Ada: go west %s");
    rig_expect_text(bob, "! x");
    assert_true(rig_shows(bob, "Ada: go west %s"));

    rig_send(bob, "p");
    rig_expect_text(bob, "The match goes on");
    menu_choose(bob, "Mute a player");
    rig_expect_text(bob, "heard");
    press(bob, "\r", "muted");
    press(bob, "pp", "T chat");
    press(ada, "tunheard\r", "Ada: unheard");
    press(bob, "tsorry\r", "Bob: sorry");
    assert_false(rig_shows(bob, "Ada: "));
    rig_expect_text(ada, "Bob: sorry");
    assert_true(rig_shows(ada, "Grenades 2") && rig_shows(bob, "HP 5"));
}

static void a_private_match_is_joined_by_its_word_alone(void **state)
{
    (void)state;
    struct rig *ada = START("Ada", NULL), *bob = START("Bob", NULL);
    menu_choose(ada, "More");
    menu_choose(ada, "Private match");
    menu_choose(ada, "Begin a co-op party");
    menu_choose(ada, "Begin a new party");
    rig_expect_text(ada, "   Tab scores");
    char word[16];
    assert_int_equal(sscanf(strstr(rig_text(ada), "Word: "), "Word: %15s", word), 1);

    menu_choose(bob, "More");
    menu_choose(bob, "Private match");
    menu_choose(bob, "Type a friend's word");
    press(bob, "bababa\r", "No match has that word");
    press(bob, "\r\025", "Type the word");
    rig_send(bob, word);
    press(bob, "\r", "Level 1");
    rig_expect_text(ada, "Bob joined");
    rig_expect_text(START("Cy", "--watch"), "Nobody is playing");

    rig_send(bob, "p");
    menu_choose(bob, "Leave the match");
    rig_expect_text(ada, "Bob stepped away");
    menu_choose(bob, "Co-op");
    rig_expect_text(bob, "Begin a new party");
}

static void a_fallen_friend_is_tended_follows_and_shares_the_tally(void **state)
{
    (void)state;
    struct rig *ada = START("Ada", PARTY);
    rig_expect_text(ada, "HP 5");
    struct rig *bob = START("Bob", PARTY);
    rig_expect_text(bob, " Ada  5");
    press(bob, " ", "You are being revived");
    rig_expect_text(ada, "Reviving Bob");
    rig_expect_text(ada, "Bob DOWN");
    press(bob, "e", "Following Ada");
    rig_send(ada, "u");
    rig_hold(ada, "w", 30 * MILLISECOND, 30 * MILLISECOND);
    rig_expect_text(ada, "Victory in Cellar");
    rig_expect_text(bob, "Bob (you)");
}

static void players_are_told_when_the_match_dies_and_play_on(void **state)
{
    (void)state;
    struct rig *ada, *bob;
    start_duel(&ada, &bob);
    kill(match_process(), SIGKILL);
    rig_expect_text(ada, "The match stopped");
    rig_expect_text(bob, "The match stopped");
    rig_expect_text(ada, "1st of 2");
    press(ada, " ", "You shot Bob");
}

static void a_solo_run_is_seen_only_if_its_player_allows(void **state)
{
    (void)state;
    rig_expect_text(START("Ada", "--level", "party.level"), "HP 5");
    rig_expect_text(start_with("Bob", "watchers = on", LIST("--level", "party.level")), "HP 5");
    struct rig *cy = START("Cy", "--watch");
    rig_expect_text(cy, "Solo        Bob");
    assert_false(rig_shows(cy, "Ada"));
    press(cy, "\r", "Following Bob");
    press(rigs[1], " ", "You died");
    rig_expect_text(cy, "Fallen in Cellar");
}

static void an_idle_title_sends_nothing(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){.argv = GAME(NULL), .simulated_clock = true});
    rig_expect_text(rig, "Deathmatch");
    terminal_expect_quiet(rig, 200 * MILLISECOND);
    size_t sent = rig_output(rig).size;
    rig_advance(rig, 1100 * MILLISECOND);
    assert_int_equal(rig_output(rig).size, sent);
    terminal_finish(rig);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_copy_that_fails_at_the_end_is_told_with_where_the_journal_is),
        TEST(a_duel_is_fought_watched_won_and_replayed),
        TEST(the_title_leads_to_easy_bots_and_back_to_a_kept_place),
        TEST(a_pack_shows_who_is_playing_it),
        TEST(an_unknown_texture_is_named_before_a_match_begins),
        TEST(a_notice_outlasts_the_wait_to_join),
        TEST(chat_is_text_that_fires_nothing_and_can_be_muted),
        TEST(a_private_match_is_joined_by_its_word_alone),
        TEST(a_fallen_friend_is_tended_follows_and_shares_the_tally),
        TEST(players_are_told_when_the_match_dies_and_play_on),
        TEST(a_solo_run_is_seen_only_if_its_player_allows),
        cmocka_unit_test(an_idle_title_sends_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
