/* What a match and its games send each other: commands, the feed, chat and nonsense. */
#include <stdio.h>

#include "base/util.h"
#include "support/fresh_match.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        MATCH_TEST(an_action_reaches_the_others_in_one_tick),
        MATCH_TEST(a_game_cannot_choose_its_presence_or_its_lag),
        MATCH_TEST(a_stalled_game_takes_little_memory_and_catches_up),
        MATCH_TEST(a_watcher_affects_nothing),
        MATCH_TEST(chat_is_cleaned_limited_and_logged),
        MATCH_TEST(another_version_or_nonsense_is_turned_away),
        MATCH_TEST(any_terms_begin_a_match_or_are_refused),
        MATCH_TEST(no_two_games_disagree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
