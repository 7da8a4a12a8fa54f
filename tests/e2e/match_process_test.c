/* Real match processes: finding them, losing them, and what they leave behind. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/platform.h"
#include "match/broadcast.h"
#include "session/replay.h"
#include "support/fresh_home.h"
#include "support/lan.h"
#include "support/test.h"

/* Longer than a socket's address can be. */
#define FOLDER "a-long-folder/a-long-folder/a-long-folder/a-long-folder/a-long-folder/a-long-folder"

static struct lan *lan;
static struct lobby_list list;

static int set_up(void **state)
{
    home_set_up(state);
    lan = lan_new(home, FOLDER);
    return 0;
}

static int tear_down(void **state)
{
    lan_free(lan);
    return home_tear_down(state);
}

static bool is_playing(int number)
{
    return match_phase(lan->players[number].match) == MATCH_PLAYING;
}

static struct match *play(int number, struct match_wish wish)
{
    lan_join(lan, number, wish);
    LAN_UNTIL(lan, is_playing(number));
    return lan->players[number].match;
}

static int people_in(const struct match *match)
{
    return roster_count(match_roster(match), OCCUPANT_PERSON);
}

static int listed(void)
{
    lobby_read(&list);
    return list.count;
}

static int saved_level(int number, struct match_wish wish)
{
    return match_saved_level(&wish, &lan->players[number].profile);
}

/* A busy machine may bunch some ticks, but a process that slept through them would bunch all. */
static void each_tick_is_sent_when_it_is_due(void **state)
{
    (void)state;
    struct match *match = play(0, lan_wish(MODE_COOP));
    microseconds deadline = clock_now() + PATIENCE;
    for (int alone = 0; alone < 6;) {
        assert_true(clock_now() < deadline);
        int before = match_world(match)->ticks;
        microseconds began = clock_now();
        LAN_UNTIL(lan, match_world(match)->ticks != before);
        bool apart = clock_now() - began > SECOND / TICKS_PER_SECOND / 2;
        alone = apart && match_world(match)->ticks == before + 1 ? alone + 1 : 0;
    }
}

static void ten_at_once_make_two_matches_that_end_when_empty(void **state)
{
    (void)state;
    for (int number = 0; number < 10; number++)
        lan_join(lan, number, lan_wish(MODE_DEATHMATCH));
    LAN_UNTIL(lan, listed() == 2 && list.entries[0].people == 8 && list.entries[1].people == 2);
    for (int number = 0; number < 10; number++)
        LAN_UNTIL(lan, is_playing(number));
    for (int number = 0; number < 10; number++)
        lan_leave(lan, number);
    LAN_UNTIL(lan, !lan_process());
    assert_int_equal(rmdir(home_path(home, FOLDER "/glyphfire/lobby")), 0);
}

static void lose_deathmatch(int signal_number)
{
    struct match *first = play(0, lan_wish(MODE_DEATHMATCH));
    play(1, lan_wish(MODE_DEATHMATCH));
    struct problem notice;
    assert_int_equal(kill(lan_process(), signal_number), 0);
    for (int number = 0; number < 2; number++) {
        LAN_UNTIL(lan, match_take_notice(lan->players[number].match, &notice));
        assert_string_equal(notice.text, "The match stopped. This is a new one.");
    }
    LAN_UNTIL(lan, is_playing(0) && is_playing(1) && people_in(first) == 2);
}

static void players_meet_again_when_the_process_is_killed(void **state)
{
    (void)state;
    lose_deathmatch(SIGKILL);
}

static void players_meet_again_when_the_process_hangs(void **state)
{
    (void)state;
    lose_deathmatch(SIGSTOP);
}

static void a_party_goes_on_from_its_journal(void **state)
{
    (void)state;
    play(0, lan_wish(MODE_COOP));
    struct match *match = play(1, lan_wish(MODE_COOP));
    lan->players[1].command.turn = 50;
    LAN_UNTIL(lan, match_world(match)->ticks > 70);
    lan->players[1].command.turn = 0;
    struct run_summary before = match_summary(match);
    struct problem notice;
    assert_int_equal(kill(lan_process(), SIGKILL), 0);
    LAN_UNTIL(lan, match_take_notice(match, &notice));
    assert_int_equal(match_seat(match), 1);
    assert_true(match_world(match)->ticks >= before.ticks - TICKS_PER_SECOND / 2);
    assert_int_not_equal(match_world(match)->players[1].facing,
                         match_world(match)->players[0].facing);

    lan_leave(lan, 0);
    lan_leave(lan, 1);
    LAN_UNTIL(lan, !lan_process());
    assert_int_equal(saved_level(1, lan_wish(MODE_COOP)), 1);
    assert_int_equal(saved_level(2, lan_wish(MODE_COOP)), 0);
    match = play(1, lan_wish(MODE_COOP));
    assert_int_equal(match_seat(match), 1);
    assert_true(match_world(match)->ticks >= 60);
}

static void a_private_match_is_reached_only_by_its_word(void **state)
{
    (void)state;
    struct match_wish wish = lan_wish(MODE_DEATHMATCH);
    wish.is_private = true;
    struct match *host = play(0, wish);
    assert_int_equal(listed(), 0);
    assert_int_equal(people_in(play(1, lan_wish(MODE_DEATHMATCH))), 1);
    struct match *wrong = lan_join(lan, 2, (struct match_wish){.word = "aaaaaa"});
    assert_int_equal(match_phase(wrong), MATCH_OVER);
    assert_string_equal(match_reason(wrong), "No match has that word.");
    assert_int_equal(people_in(play(3, (struct match_wish){.word = match_word(host)})), 2);
}

static void chat_reaches_a_watcher_and_the_log(void **state)
{
    (void)state;
    struct match *speaker = play(3, lan_wish(MODE_DEATHMATCH));
    struct problem problem;
    struct chat_line line;
    LAN_UNTIL(lan, listed() == 1);
    struct match *watcher = lan->players[1].match =
        match_watch(&list.entries[0], &lan->players[1].profile);
    LAN_UNTIL(lan, is_playing(1));
    assert_int_equal(match_seat(watcher), NO_SEAT);
    assert_false(match_say(watcher, "psst", &problem));
    assert_true(match_say(speaker, "good game", &problem));
    LAN_UNTIL(lan, match_take_chat(watcher, &line));
    assert_string_equal(line.text, "good game");
    assert_non_null(strstr(home_read(home, FOLDER "/glyphfire/log"),
                           "192.0.2.3 chat \"Player 3\": \"good game\"\n"));
    strcpy(lan->players[3].profile.settings.name, "Ann");
    LAN_UNTIL(lan, strcmp(match_roster(watcher)->seats[0].name, "Ann") == 0);
    lan_leave(lan, 3);
    LAN_UNTIL(lan, match_phase(watcher) == MATCH_OVER);
}

static void a_game_that_stops_with_the_log_locked_holds_up_no_match(void **state)
{
    (void)state;
    struct problem problem;
    struct chat_line line;
    int log = open(home_write(home, FOLDER "/glyphfire/log", ""), O_WRONLY | O_CLOEXEC);
    assert_true(platform_enter_file(log) && platform_lock_file(log));
    struct match *match = play(0, lan_wish(MODE_COOP));
    assert_true(match_say(match, "hello", &problem));
    LAN_UNTIL(lan, match_take_chat(match, &line));
    close(log);
}

static void the_operator_can_turn_chat_off(void **state)
{
    (void)state;
    home_write(home, FOLDER "/glyphfire/hosted.ini", "chat = off\n");
    assert_false(match_has_chat(play(0, lan_wish(MODE_COOP))));
}

static void a_solo_run_is_watched_while_its_player_allows(void **state)
{
    (void)state;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    struct run *run = run_start(&(struct run_plan){.course.first_level = 1}, assets, &problem);
    struct broadcast *broadcast = NULL;
    run_record_later(run, &problem);
    broadcast_follow(&broadcast, run, NULL);
    assert_int_equal(listed(), 0);
    for (int tick = 1; tick <= 630; tick++) {
        run_tick(run, (struct command){.forward = 50, .turn = 30});
        broadcast_follow(&broadcast, run, "Ann");
        if (tick == 600) {
            assert_int_equal(listed(), 1);
            lan->players[0].match = match_watch(&list.entries[0], &lan->players[0].profile);
            LAN_UNTIL(lan, is_playing(0));
        }
    }
    struct match *watcher = lan->players[0].match;
    assert_string_equal(match_roster(watcher)->seats[0].name, "Ann");
    LAN_UNTIL(lan, match_summary(watcher).hash == run_summary(run).hash);
    broadcast_follow(&broadcast, run, NULL);
    assert_int_equal(listed(), 0);
    LAN_UNTIL(lan, match_phase(watcher) == MATCH_OVER);
    run_close(run);
    assets_close(assets);
}

static struct match_wish wish_for_level(enum game_mode mode, const char *text)
{
    struct match_wish wish = lan_wish(mode);
    wish.plan.course = (struct course){COURSE_FILE, 0, 1, home_write(home, "a.level", text)};
    wish.bots = 0;
    return wish;
}

static void a_win_is_remembered_and_its_journal_copied(void **state)
{
    (void)state;
    struct problem problem;
    struct match_wish wish = wish_for_level(MODE_COOP, "map:\n####\n#>X#\n####\nend\n");
    wish.record = home_path(home, "copy.journal");
    wish.record_failure = &problem;
    lan->players[0].command.forward = COMMAND_FULL;
    struct match *match = lan_join(lan, 0, wish);
    LAN_UNTIL(lan, match_phase(match) == MATCH_INTERLUDE);
    uint64_t hash = match_summary(match).hash;
    lan_leave(lan, 0);
    assert_int_equal(career_read(&lan->players[0].profile).wins, 1);
    struct replay *replay = replay_open(wish.record, &problem);
    assert_true(replay && replay_verify(replay, &problem));
    assert_int_equal(replay_summary(replay).hash, hash);
    replay_close(replay);
    LAN_UNTIL(lan, !lan_process());
    assert_int_equal(match_roster(play(0, lan_wish(MODE_DEATHMATCH)))->seats[0].wins, 1);
}

static void a_copy_that_could_never_be_made_is_refused_at_once(void **state)
{
    (void)state;
    char *obstacle = file_home_path(HOME_DATA, "matches");
    assert_true(file_make_parents(obstacle, &(struct problem){0}) && file_create(obstacle, 0600));
    free(obstacle);
    struct match_wish wish = lan_wish(MODE_DEATHMATCH);
    wish.record = home_path(home, "copy.journal");
    struct match *match = lan_join(lan, 0, wish);
    assert_int_equal(match_phase(match), MATCH_OVER);
    assert_non_null(strstr(match_reason(match), "matches/: Not a directory"));
}

static void look_in(int number, struct match_wish wish)
{
    play(number, wish);
    lan_leave(lan, number);
    LAN_UNTIL(lan, !lan_process());
}

static void a_look_at_another_party_does_not_cost_a_player_their_own(void **state)
{
    (void)state;
    struct match_wish campaign = lan_wish(MODE_COOP);
    struct match_wish other = wish_for_level(MODE_COOP, "map:\n####\n#>X#\n####\nend\n");
    look_in(1, other);
    assert_int_equal(saved_level(1, other), 1);
    assert_int_equal(saved_level(1, campaign), 0);
    look_in(0, campaign);
    look_in(0, other);
    assert_int_equal(saved_level(0, campaign), 1);
    lan->players[0].command.forward = COMMAND_FULL;
    struct match *match = lan_join(lan, 0, other);
    LAN_UNTIL(lan, match_phase(match) == MATCH_INTERLUDE);
    assert_int_equal(career_read(&lan->players[0].profile).wins, 1);
}

static void a_party_that_cannot_be_saved_plays_on_and_is_told(void **state)
{
    (void)state;
    struct problem notice;
    home_write(home, FOLDER "/glyphfire/matches", "a file in the folder's place");
    struct match *match = play(0, lan_wish(MODE_COOP));
    LAN_UNTIL(lan, match_take_notice(match, &notice));
    assert_non_null(strstr(notice.text, "not being saved"));
    LAN_UNTIL(lan, strstr(home_read(home, FOLDER "/glyphfire/log"), "Not a directory"));
}

static void a_bad_level_is_named(void **state)
{
    (void)state;
    struct match *match = lan_join(lan, 0, wish_for_level(MODE_COOP, "map:\n###\nend\n"));
    LAN_UNTIL(lan, match_phase(match) == MATCH_OVER);
    assert_non_null(strstr(match_reason(match), "a.level"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_tick_is_sent_when_it_is_due),
        TEST(ten_at_once_make_two_matches_that_end_when_empty),
        TEST(players_meet_again_when_the_process_is_killed),
        TEST(players_meet_again_when_the_process_hangs),
        TEST(a_party_goes_on_from_its_journal),
        TEST(a_private_match_is_reached_only_by_its_word),
        TEST(chat_reaches_a_watcher_and_the_log),
        TEST(a_game_that_stops_with_the_log_locked_holds_up_no_match),
        TEST(the_operator_can_turn_chat_off),
        TEST(a_solo_run_is_watched_while_its_player_allows),
        TEST(a_win_is_remembered_and_its_journal_copied),
        TEST(a_copy_that_could_never_be_made_is_refused_at_once),
        TEST(a_look_at_another_party_does_not_cost_a_player_their_own),
        TEST(a_party_that_cannot_be_saved_plays_on_and_is_told),
        TEST(a_bad_level_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
