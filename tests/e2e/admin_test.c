/* glyphfire-admin, and what its commands do to guests. */
#include "support/test.h"

#include <stdlib.h>

#include "support/capture.h"
#include "support/guests.h"
#include "support/requests.h"
#include "support/runs.h"

/* Or as root, the tests would act on a real server of this machine. */
#define NO_SERVER "GLYPHFIRE_SERVER_DIR=/dev/null/none"

#define ADMIN(status, words, ...) admin(status, words, LIST("glyphfire-admin", __VA_ARGS__))

static void admin(int status, const char *words, const char *const *argv)
{
    struct capture run = capture_run(
        (struct capture_setup){.argv = argv, .environment = LIST(NO_SERVER), .home = home});
    runs_expect_words(status ? run.err.bytes : run.out.bytes, words);
    assert_int_equal(run.status, status);
    capture_free(&run);
}

/* It waits for the games to end, and so the rig must go on being their terminal meanwhile. */
static void dismiss(struct rig *guest, const char *const *argv, const char *const *phrases)
{
    struct rig *shell =
        rig_start((struct rig_setup){.argv = argv, .environment = LIST(NO_SERVER), .home = home});
    guests_expect_last_words(guest, phrases);
    assert_int_equal(rig_expect_exit(shell), 0);
    rig_free(shell);
}

static void mistakes_are_named_and_change_nothing(void **state)
{
    (void)state;
    ADMIN(1, "has hosted nobody", "ban", "192.0.2.7");
    home_write(home, CONFIG "hosted.ini", "");
    ADMIN(2, "no command 'kik'", "kik");
    ADMIN(2, "usage: glyphfire-admin ban KEY", "ban");
    ADMIN(2, "who does not take --json", "who", "--json");
    ADMIN(2, "'ann' is not an address", "ban", "ann");
    ADMIN(1, "no game matches 1", "kick", "1");
    ADMIN(1, "not listed", "unban", "192.0.2.7");
    ADMIN(0, "Nobody is banned", "bans");
    ADMIN(0, "Usage: glyphfire [OPTION]", "play", "--", "--help");
}

static void a_kick_closes_one_game_and_a_stop_the_rest_and_no_run_is_lost(void **state)
{
    (void)state;
    struct rig *ann = guests_play(guests_arrive("192.0.2.7", ANN_KEY, "ann"));
    struct rig *bob = guests_play(guests_arrive("192.0.2.7", "", "bob"));
    char game[16], row[80];
    snprintf(game, sizeof game, "%d", (int)rig_pid(ann));
    snprintf(row, sizeof row, "%s  ann               192.0.2.7", game);
    ADMIN(0, row, "who");
    ADMIN(0, "Games     2 of 64", "who");
    dismiss(ann, LIST("glyphfire-admin", "kick", game), LIST("closed your game", "run is saved"));
    ADMIN(0, "Games     1 of 64", "who");
    dismiss(bob, LIST("glyphfire-admin", "stop"),
            LIST("server is stopping", "run is saved", "enter your code"));
    ADMIN(0, "s: kicked\n", "log");
    ann = guests_arrive("192.0.2.7", ANN_KEY, "ann");
    rig_expect_text(ann, "Continue that run");
    rig_free(ann);
}

static void a_ban_ends_games_and_keeps_guests_out_until_it_is_lifted(void **state)
{
    (void)state;
    struct rig *ann = guests_play(guests_arrive("192.0.2.7", ANN_KEY, ""));
    struct rig *bob = guests_play(guests_arrive("192.0.2.7", BOB_KEY, ""));
    dismiss(ann, LIST("glyphfire-admin", "ban", ANN_KEY, "rude", "names"), LIST("banned you"));
    ADMIN(0, " rude names\n", "bans");
    guests_expect_last_words(guests_arrive("198.51.100.1", ANN_KEY, ""), LIST("banned you"));
    ADMIN(0, "Unbanned", "unban", ANN_KEY);
    ann = guests_arrive("198.51.100.1", ANN_KEY, "");
    rig_expect_text(ann, "Continue that run");

    home_write(home, CONFIG "bans", "192.0.2.0/24\n192.0.2.7\n");
    ADMIN(0, "Games told: 2", "reload");
    guests_expect_last_words(bob, LIST("banned you", "run is saved"));
    ADMIN(0, "still banned, as part of 192.0.2.0/24", "unban", "192.0.2.7");
    ADMIN(0, ANN_KEY, "who");
    rig_free(ann);
}

static void a_guest_who_has_typed_ctrl_s_is_not_waited_for(void **state)
{
    (void)state;
    home_write(home, CONFIG "bans", "192.0.2.7\n");
    struct rig *rig =
        rig_start((struct rig_setup){.argv = LIST("sh", "-c", "read -r _; exec glyphfire --hosted"),
                                     .environment = LIST("SSH_CONNECTION=192.0.2.7 1 ::1 22"),
                                     .home = home});
    rig_send(rig, "\023\r");
    assert_int_equal(rig_expect_exit(rig), 1);
    guests_expect_logged("is refused: banned");
    rig_free(rig);
}

static void a_party_is_told_that_it_outlasts_a_stop(void **state)
{
    (void)state;
    struct rig *ann = guests_arrive("192.0.2.7", ANN_KEY, "ann");
    menu_choose(ann, "Co-op");
    menu_choose(ann, "Begin a new party");
    rig_expect_text(ann, "HP 100");
    dismiss(ann, LIST("glyphfire-admin", "stop"),
            LIST("server is stopping", "go on with your party"));
}

static void a_reload_reaches_guests_and_a_mistake_does_not(void **state)
{
    (void)state;
    struct rig *ann = guests_play(guests_arrive("192.0.2.7", ANN_KEY, ""));
    home_write(home, CONFIG "hosted.ini", "games = 2\nchat = off\n");
    ADMIN(0, "Games told: 1", "reload");
    rig_expect_text(ann, "Chat is off");
    rig_send(ann, "p");
    rig_expect_no_text(ann, "Paused");
    home_write(home, CONFIG "motd", "Back at\nnoon\n");
    ADMIN(0, "Reloaded", "reload");
    rig_expect_text(ann, "Back at noon");

    home_write(home, CONFIG "hosted.ini", "gmes = 9\n");
    ADMIN(1, "hosted.ini:1: there is no limit 'gmes'", "reload");
    struct rig *bob = guests_arrive("192.0.2.8", "", "");
    rig_expect_text(bob, "Back at");
    guests_expect_last_words(guests_arrive("192.0.2.9", "", ""), LIST("limit of games (2)"));
    guests_expect_logged("hosted.ini:1");
    rig_free(bob);
    rig_free(ann);
}

static struct capture ask_keeper(const char *request, size_t size)
{
    return capture_run((struct capture_setup){
        .argv = LIST("glyphfire-scores", "--hosted"),
        .environment = LIST("SSH_CONNECTION=192.0.2.7 1 ::1 22", "GLYPHFIRE_KEY=" ANN_KEY),
        .home = home,
        .input = request,
        .input_size = size});
}

static void submit(const char *journal, const char *reply)
{
    struct capture salt = ask_keeper("salt\n", 0);
    struct buffer request = requests_submit(journal, salt.out.bytes, (struct lie){.name = "a\" b"});
    struct capture verdict = ask_keeper(request.bytes, request.size);
    runs_expect_words(verdict.out.bytes, reply);
    capture_free(&verdict);
    capture_free(&salt);
    free(request.bytes);
}

static void an_entry_is_traced_to_its_source_and_removed_for_good(void **state)
{
    (void)state;
    home_write(home, CONFIG "hosted.ini", "");
    const char *journal = home_path(home, "run.journal");
    runs_finish(runs_campaign, journal);
    submit(journal, "ok 1 1");
    guests_expect_logged("Z 192.0.2.7 game ");
    guests_expect_logged(ANN_KEY " submits entry 1, rank 1, score ");
    guests_expect_logged("as \"a\\u{22} b\"\n");
    ADMIN(0, "\n    1     1  a\" b", "board");
    ADMIN(0, "Removed entry 1", "remove", "1");
    ADMIN(1, "not on the leaderboard", "remove", "1");
    submit(journal, "submitted already");
    ADMIN(0, "No scores yet", "board");
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(mistakes_are_named_and_change_nothing),
        TEST(a_kick_closes_one_game_and_a_stop_the_rest_and_no_run_is_lost),
        TEST(a_ban_ends_games_and_keeps_guests_out_until_it_is_lifted),
        TEST(a_guest_who_has_typed_ctrl_s_is_not_waited_for),
        TEST(a_party_is_told_that_it_outlasts_a_stop),
        TEST(a_reload_reaches_guests_and_a_mistake_does_not),
        TEST(an_entry_is_traced_to_its_source_and_removed_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
