/* A match's seats, messages and journals, simulated. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/util.h"
#include "session/replay.h"
#include "support/fresh_home.h"
#include "support/match_sim.h"
#include "support/test.h"

enum { SECONDS = TICKS_PER_SECOND };

static const char short_level[] = "name: Short\nmap:\n#######\n#>...X#\n#######\nend\n";

static struct match_sim *sim;

static int set_up(void **state)
{
    home_set_up(state);
    return setenv("XDG_DATA_HOME", home_path(home, "data"), 1);
}

static int tear_down(void **state)
{
    if (sim)
        sim_free(sim);
    sim = NULL;
    return home_tear_down(state);
}

static void begin(struct match_terms terms, int games)
{
    if (sim)
        sim_free(sim);
    sim = sim_new(terms);
    sim->hub.referee.archives = true;
    for (int number = 0; number < games; number++)
        sim_join(sim, number);
}

static int count(enum occupant_kind kind)
{
    return roster_count(&sim_truth(sim)->roster, kind);
}

static const struct player *player_of(int number)
{
    return &sim_truth(sim)->world.players[sim->games[number].client.welcome.seat];
}

static const struct simulation *view_of(int number)
{
    return follower_simulation(&sim->games[number].client.follower);
}

static void assert_in_step(int number)
{
    assert_int_equal(view_of(number)->ticks, sim_truth(sim)->ticks);
    assert_int_equal(world_hash(&view_of(number)->world), world_hash(&sim_truth(sim)->world));
    assert_true(roster_equals(&view_of(number)->roster, &sim_truth(sim)->roster));
}

static void bots_give_way_and_come_back(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, BOTS_USUAL), 0);
    for (int people = 1; people <= 5; people++) {
        sim_join(sim, people - 1);
        assert_int_equal(count(OCCUPANT_PERSON), people);
        assert_int_equal(count(OCCUPANT_BOT), int_max(4 - people, 0));
    }
    for (int number = 0; number < 3; number++)
        sim_quit(sim, number);
    sim_run(sim, AWAY_TICKS);
    assert_int_equal(count(OCCUPANT_BOT), 2);
    assert_in_step(4);
    sim_kill(sim, 3);
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(count(OCCUPANT_PERSON), 2);
    assert_int_equal(count(OCCUPANT_BOT), 3);
}

static void no_bot_stands_in_for_the_only_player(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 1), 1);
    sim->games[0].idle = true;
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(count(OCCUPANT_BOT), 0);
}

static void a_stand_in_does_not_stay_when_a_party_goes_on(void **state)
{
    (void)state;
    struct match_terms terms = sim_terms(MODE_COOP, 3);
    begin(terms, 2);
    sim_quit(sim, 1);
    sim_run(sim, 2);
    assert_int_equal(count(OCCUPANT_BOT), 2);
    archive_name(&sim_truth(sim)->header, terms.journal);
    terms.bots = BOTS_USUAL;
    begin(terms, 2);
    sim_run(sim, 2);
    assert_int_equal(count(OCCUPANT_BOT), 1);
}

static int count_listed(void)
{
    struct roster roster = seating_listed(&sim->hub.referee.seating);
    return roster_count(&roster, OCCUPANT_PERSON);
}

static void quitting_dodges_no_death(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim->games[1].command.buttons = BUTTON_GRENADE;
    sim_run(sim, 2);
    sim->games[1].command.buttons = 0;
    struct player before = *player_of(1);
    assert_true(before.carry.ammo[AMMO_GRENADES] < player_of(0)->carry.ammo[AMMO_GRENADES]);
    sim_quit(sim, 1);
    sim_run(sim, 2);
    assert_true(player_is_on_field(player_of(1)));
    assert_int_equal(count_listed(), 1);
    sim_join(sim, 1);
    assert_int_equal(count_listed(), 2);
    assert_int_equal(player_of(1)->carry.ammo[AMMO_GRENADES], before.carry.ammo[AMMO_GRENADES]);
    assert_int_equal(player_of(1)->safe_ticks, 0);
    sim->games[1].idle = true;
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(player_of(1)->presence, PRESENCE_AWAY);
    sim_quit(sim, 1);
    sim_run(sim, 1);
    assert_int_equal(count(OCCUPANT_PERSON), 1);
}

static void a_ninth_is_told_that_it_is_full(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 8), 9);
    assert_int_equal(count(OCCUPANT_PERSON), 8);
    assert_true(sim->games[8].client.dismissed);
    assert_int_equal(sim->games[8].client.farewell.cause, FAREWELL_FULL);
}

static void an_action_reaches_the_others_in_one_tick(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim_run(sim, 5);
    angle before = view_of(1)->world.players[0].facing;
    sim->games[0].command.turn = 100;
    sim_run(sim, 1);
    assert_int_equal((angle)(view_of(1)->world.players[0].facing - before), 100);
}

static void a_game_cannot_choose_its_presence_or_its_lag(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim->games[0].command = (struct command){.presence = PRESENCE_EMPTY, .lag_ticks = 9};
    sim->games[1].idle = true;
    sim_run(sim, 5);
    assert_true(player_is_on_field(player_of(0)));
    assert_int_equal(player_of(0)->lag_ticks, 0);
    match_client_move(&sim->games[1].client, (struct command){0}, 150);
    sim_run(sim, 1);
    assert_int_equal(player_of(1)->lag_ticks, 9);
}

static void a_place_is_kept_for_two_minutes(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim->games[1].idle = true;
    sim_run(sim, 5 * SECONDS - 1);
    assert_int_equal(player_of(1)->presence, PRESENCE_PLAYING);
    sim_run(sim, 3);
    assert_int_equal(player_of(1)->presence, PRESENCE_AWAY);
    sim_run(sim, 119 * SECONDS);
    assert_int_equal(count(OCCUPANT_PERSON), 2);
    sim_run(sim, SECONDS);
    assert_int_equal(count(OCCUPANT_PERSON), 1);
    assert_non_null(strstr(sim->games[1].client.farewell.reason.text, "away for 2 minutes"));
}

static void a_dropped_player_gets_their_place_back(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 0), 2);
    sim->games[1].command.buttons = BUTTON_GRENADE;
    sim_run(sim, 2);
    sim->games[1].command.buttons = 0;
    int grenades = player_of(1)->carry.ammo[AMMO_GRENADES];
    assert_int_equal(grenades, player_of(0)->carry.ammo[AMMO_GRENADES] - 1);
    sim_kill(sim, 1);
    sim_run(sim, 10 * SECONDS);
    assert_int_equal(sim_join(sim, 2)->client.welcome.seat, 2);
    assert_int_equal(sim_join(sim, 1)->client.welcome.seat, 1);
    sim_run(sim, 1);
    assert_int_equal(player_of(1)->presence, PRESENCE_PLAYING);
    assert_int_equal(player_of(1)->carry.ammo[AMMO_GRENADES], grenades);
}

static void a_second_game_takes_over_only_a_stalled_seat(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 1);
    sim->games[1].hello = sim->games[2].hello = sim->games[0].hello;
    assert_int_equal(sim_join(sim, 1)->client.welcome.seat, 1);
    assert_string_equal(sim_truth(sim)->roster.seats[1].name, "Game 0 2");
    sim->games[0].idle = true;
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(sim_join(sim, 2)->client.welcome.seat, 0);
    assert_non_null(strstr(sim->games[0].client.farewell.reason.text, "another game"));
}

static void a_namesake_gets_their_place_back_from_a_game_that_hangs(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 1);
    strcpy(sim->games[1].hello.name, "Game 0");
    sim_join(sim, 1)->stalled = true;
    sim_run(sim, 6 * SECONDS);
    sim->games[2].hello = sim->games[1].hello;
    assert_int_equal(sim_join(sim, 2)->client.welcome.seat, 1);
}

static void a_kept_place_takes_its_owners_new_name(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 0), 2);
    sim_quit(sim, 1);
    strcpy(sim->games[1].hello.name, "Ann");
    sim_join(sim, 1);
    assert_string_equal(view_of(0)->roster.seats[1].name, "Ann");
}

static void names_are_safe_and_can_be_changed(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 0);
    static const char *const unfit[] = {"", "\033[2J", "Ann (bot)"};
    for (int number = 0; number < COUNT(unfit); number++) {
        snprintf(sim->games[number].hello.name, NAME_SIZE, "%s", unfit[number]);
        sim_join(sim, number);
        char expected[] = {'P', 'l', 'a', 'y', 'e', 'r', ' ', (char)('1' + number), '\0'};
        assert_string_equal(view_of(0)->roster.seats[number].name, expected);
    }
    record_put(&sim->games[2].client.out, MESSAGE_RENAME, chat_layout,
               &(struct chat_line){.name = "Ann"});
    sim_run(sim, 1);
    assert_string_equal(view_of(0)->roster.seats[2].name, "Ann");
}

static void a_stalled_game_takes_little_memory_and_catches_up(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 0), 1);
    sim->games[1].hello.watcher = true;
    struct sim_game *stalled = sim_join(sim, 1);
    stalled->stalled = true;
    sim->games[0].command.turn = 50;
    sim_run(sim, 180 * SECONDS);
    assert_in_step(0);
    assert_in_range(stalled->peer->out.size, FEED_PIECE_SIZE, 2 * FEED_PIECE_SIZE + 100);
    stalled->stalled = false;
    sim_run(sim, 5);
    assert_in_step(1);
}

static void a_watcher_affects_nothing(void **state)
{
    (void)state;
    uint64_t hashes[2];
    for (int watched = 0; watched < 2; watched++) {
        begin(sim_terms(MODE_DEATHMATCH, 3), 1);
        sim->games[1].hello.watcher = true;
        sim->games[1].hello.terms.bots = 8;
        if (watched) {
            match_client_move(&sim_join(sim, 1)->client, (struct command){.forward = 99}, 0);
            assert_int_equal(sim->games[1].client.status.watchers, 1);
        }
        sim_run(sim, 2 * SECONDS - sim_truth(sim)->ticks);
        hashes[watched] = world_hash(&sim_truth(sim)->world);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_true(sim->games[1].client.dismissed);
    sim_join(sim, 1);
    sim_quit(sim, 0);
    assert_true(hub_is_empty(&sim->hub));
}

static char chat_log[1024];

static void log_chat(const char *address, const struct chat_line *line)
{
    snprintf(chat_log, sizeof chat_log, "%s %s: %s", address, line->name, line->text);
}

static int say(int lines)
{
    for (int i = 0; i < lines; i++)
        record_put(&sim->games[1].client.out, MESSAGE_CHAT, chat_layout,
                   &(struct chat_line){.seat = 0, .name = "Game 0", .text = "a\033[2J\nb\xFF"});
    sim_run(sim, 1);
    int heard = 0;
    for (struct chat_line line; match_client_take_chat(&sim->games[0].client, &line); heard++) {
        assert_int_equal(line.seat, 1);
        assert_int_equal(line.tag, career_tag(sim->games[1].hello.secret));
        assert_string_equal(line.text, "a [2J b?");
    }
    return heard;
}

static void chat_is_cleaned_limited_and_logged(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim->hub.log_chat = log_chat;
    assert_int_equal(say(12), CHAT_BURST + 1);
    assert_string_equal(chat_log, "192.0.2.1 Game 1: a [2J b?");
    sim_run(sim, CHAT_INTERVAL_SECONDS * SECONDS);
    assert_int_equal(say(12), 1);
    sim->hub.chat = false;
    sim_run(sim, 20 * SECONDS);
    assert_int_equal(say(1), 0);
    assert_false(sim->games[1].client.status.chat);
}

static void another_version_or_nonsense_is_turned_away(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim_connect(sim, 2);
    struct buffer *out = &sim->games[2].client.out;
    out->size = 0;
    struct codec hello = record_begin(out, MESSAGE_HELLO);
    codec_int(&hello, PROTOCOL_VERSION + 1, 2, UINT16_MAX);
    record_end(&hello);
    buffer_add_string(&sim->games[1].client.out, "\1\1\1\1 and so on");
    for (int i = 0; i < MESSAGE_SIZE_LIMIT / 8; i++)
        buffer_add_string(&sim->games[1].client.out, "and on. ");
    sim_run(sim, 1);
    assert_int_equal(sim->games[2].client.farewell.cause, FAREWELL_VERSION);
    assert_true(sim->games[1].client.dismissed);
    assert_in_step(0);
}

/* The first game's terms are the only ones that a match acts on. */
static void any_terms_begin_a_match_or_are_refused(void **state)
{
    (void)state;
    static const int levels[] = {0, 2, UINT8_MAX};
    for (int choice = 0; choice < 2 * (COURSE_ARENAS + 1) * COUNT(levels); choice++) {
        struct match_terms terms = sim_terms(choice % 2 ? MODE_COOP : MODE_DEATHMATCH, 2);
        terms.plan.course.first_level = levels[choice / 2 % COUNT(levels)];
        terms.plan.course.mode = choice / 2 / COUNT(levels);
        snprintf(terms.path, sizeof terms.path, "%s", home_path(home, ""));
        strcpy(terms.journal, "../nothing");
        begin(terms, 1);
        sim_run(sim, 3);
        if (!sim->games[0].client.dismissed)
            assert_in_step(0);
    }
}

static struct replay *verified(const char *name)
{
    struct problem problem;
    char *path = archive_path(name);
    struct replay *replay = replay_open(path, &problem);
    assert_true(replay && replay_verify(replay, &problem));
    free(path);
    return replay;
}

static void a_podium_leads_to_the_next_arena_and_journal(void **state)
{
    (void)state;
    char first[ARCHIVE_NAME_SIZE];
    begin(sim_retune(home, sim_terms(MODE_DEATHMATCH, 3), "\ntime = 360", "\ntime = 10"), 1);
    archive_name(&sim_truth(sim)->header, first);
    sim_run(sim, 11 * SECONDS);
    assert_int_equal(view_of(0)->world.outcome, OUTCOME_DECIDED);
    assert_in_range(sim->games[0].client.status.interlude_ticks, 6 * SECONDS, 8 * SECONDS);
    uint64_t hash = world_hash(&view_of(0)->world);
    sim_join(sim, 1);
    sim_run(sim, INTERLUDE_SECONDS * SECONDS);
    assert_int_equal(view_of(1)->checkpoint.level, 1 % ARENA_LEVELS + 1);
    assert_true(player_is_on_field(player_of(1)));
    assert_in_step(0);

    struct replay *replay = verified(first);
    assert_int_equal(replay_summary(replay).result, RUN_WON);
    assert_int_equal(replay_summary(replay).hash, hash);
    assert_string_equal(replay_roster(replay)->seats[0].name, "Game 0");
    assert_int_equal(roster_count(replay_roster(replay), OCCUPANT_BOT), 2);
    replay_close(replay);
}

static struct match_terms short_pack(void)
{
    struct match_terms terms = sim_terms(MODE_COOP, 0);
    home_write(home, "pack/1.level", short_level);
    home_write(home, "pack/2.level", short_level);
    terms.plan.course.mode = COURSE_FILE;
    snprintf(terms.path, sizeof terms.path, "%s", home_path(home, "pack"));
    return terms;
}

static void walk_out(int games)
{
    for (int number = 0; number < games; number++)
        sim->games[number].command.forward = COMMAND_FULL;
    for (int tick = 0; sim_truth(sim)->world.outcome == OUTCOME_PLAYING; tick++) {
        assert_true(tick < 30 * SECONDS);
        sim_run(sim, 1);
    }
    for (int number = 0; number < games; number++)
        sim->games[number].command.forward = 0;
    sim_run(sim, INTERLUDE_SECONDS * SECONDS + 2);
}

static void a_party_that_breaks_up_goes_on_later(void **state)
{
    (void)state;
    struct match_terms terms = short_pack();
    begin(terms, 2);
    walk_out(2);
    int score = player_of(1)->carry.score, ticks = sim_truth(sim)->ticks;
    assert_true(score > 0);
    archive_name(&sim_truth(sim)->header, terms.journal);

    begin(terms, 0);
    assert_int_equal(sim_join(sim, 1)->client.welcome.seat, 1);
    assert_int_equal(sim_truth(sim)->ticks, ticks + 1);
    assert_int_equal(view_of(1)->checkpoint.level, 2);
    assert_int_equal(player_of(1)->carry.score, score);
    sim_join(sim, 0);
    walk_out(2);
    assert_string_equal(sim->games[0].client.farewell.reason.text, "The party has won.");
    struct replay *replay = verified(terms.journal);
    assert_int_equal(replay_summary(replay).levels_finished, 2);
    replay_close(replay);
}

static void a_party_finishes_a_pack_that_has_since_changed(void **state)
{
    (void)state;
    struct match_terms terms = short_pack();
    begin(terms, 1);
    archive_name(&sim_truth(sim)->header, terms.journal);
    assert_int_equal(unlink(home_path(home, "pack/2.level")), 0);
    begin(terms, 1);
    walk_out(1);
    assert_int_equal(view_of(0)->checkpoint.level, 2);
    assert_in_step(0);
    replay_close(verified(terms.journal));
}

static void a_party_is_saved_once_it_can_be(void **state)
{
    (void)state;
    char name[ARCHIVE_NAME_SIZE];
    const char *obstacle = home_write(home, "data/glyphfire/matches", "a file");
    begin(short_pack(), 1);
    assert_false(sim->games[0].client.status.saved);
    assert_int_equal(unlink(obstacle), 0);
    walk_out(1);
    sim_run(sim, SECONDS);
    assert_true(sim->games[0].client.status.saved);
    archive_name(&sim_truth(sim)->header, name);
    replay_close(verified(name));
}

static void a_party_that_dies_tries_the_level_again(void **state)
{
    (void)state;
    struct match_terms terms = short_pack();
    home_write(home, "pack/2.level", "map:\n########\n#>..ssX#\n########\nend\n");
    begin(terms, 1);
    walk_out(1);
    int score = player_of(0)->carry.score;
    for (int tick = 0; sim_truth(sim)->world.outcome != OUTCOME_DIED; tick++) {
        assert_true(tick < 30 * SECONDS);
        sim_run(sim, 1);
    }
    sim_run(sim, INTERLUDE_SECONDS * SECONDS + 2);
    assert_int_equal(view_of(0)->checkpoint.cause, CAUSE_RETRY);
    assert_int_equal(view_of(0)->checkpoint.level, 2);
    assert_int_equal(player_of(0)->carry.score, score);
    assert_in_step(0);
}

static void no_two_games_disagree(void **state)
{
    (void)state;
    begin(sim_retune(home, sim_terms(MODE_DEATHMATCH, BOTS_USUAL), "\ntime = 360", "\ntime = 20"),
          0);
    sim_run_chaos(sim, 1, 70 * SECONDS, 40 * SECONDS);
    assert_true(sim->hub.referee.journals >= 3 && sim->comparisons > 1000);
    begin(sim_terms(MODE_COOP, 2), 0);
    sim_run_chaos(sim, 2, 50 * SECONDS, 40 * SECONDS);
    assert_true(sim->comparisons > 1000);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(bots_give_way_and_come_back),
        TEST(no_bot_stands_in_for_the_only_player),
        TEST(a_stand_in_does_not_stay_when_a_party_goes_on),
        TEST(quitting_dodges_no_death),
        TEST(a_ninth_is_told_that_it_is_full),
        TEST(an_action_reaches_the_others_in_one_tick),
        TEST(a_game_cannot_choose_its_presence_or_its_lag),
        TEST(a_place_is_kept_for_two_minutes),
        TEST(a_dropped_player_gets_their_place_back),
        TEST(a_second_game_takes_over_only_a_stalled_seat),
        TEST(a_namesake_gets_their_place_back_from_a_game_that_hangs),
        TEST(a_kept_place_takes_its_owners_new_name),
        TEST(names_are_safe_and_can_be_changed),
        TEST(a_stalled_game_takes_little_memory_and_catches_up),
        TEST(a_watcher_affects_nothing),
        TEST(chat_is_cleaned_limited_and_logged),
        TEST(another_version_or_nonsense_is_turned_away),
        TEST(any_terms_begin_a_match_or_are_refused),
        TEST(a_podium_leads_to_the_next_arena_and_journal),
        TEST(a_party_that_breaks_up_goes_on_later),
        TEST(a_party_finishes_a_pack_that_has_since_changed),
        TEST(a_party_is_saved_once_it_can_be),
        TEST(a_party_that_dies_tries_the_level_again),
        TEST(no_two_games_disagree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
