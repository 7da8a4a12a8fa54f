/* Runs that an earlier release left unfinished, played on by this build. */
#include <stdlib.h>

#include "base/util.h"
#include "bot/bot.h"
#include "journal/ranking.h"
#include "match/client/match_client.h"
#include "match/process/feed.h"
#include "session/replay.h"
#include "support/runs.h"
#include "support/test.h"

static struct run *resume_fixture(struct desk *desk, const char *name, struct assets *assets)
{
    runs_copy_fixture(name, desk->path);
    return runs_resume(desk->path, assets);
}

static void reach_the_exit(struct run *run)
{
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    const struct world *world = run_world(run);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < 600 * TICKS_PER_SECOND)
        run_tick(run, bot_command(bot, world, 0));
    assert_int_equal(world->outcome, OUTCOME_EXITED);
    bot_free(bot);
}

static void expect_seek(struct replay *replay, struct run_summary expected, int rules)
{
    struct problem problem;
    assert_true(replay_seek(replay, expected.ticks, &problem));
    assert_int_equal(replay_summary(replay).hash, expected.hash);
    assert_int_equal(replay_world(replay)->rules, rules);
}

static void the_level_ends_under_its_own_rules_and_the_next_has_the_current(void **state)
{
    static const char *const names[] = {"rules-1/mid-level.journal", "rules-1/at-an-exit.journal",
                                        "rules-1/mazes.journal", "rules-1/reload.journal"};
    struct desk *desk = *state;
    for (int i = 0; i < COUNT(names); i++) {
        runs_copy_fixture(names[i], desk->other);
        struct run *run = resume_fixture(desk, names[i], desk->built_in);
        reach_the_exit(run);
        struct run_summary at_exit = run_summary(run);
        assert_int_equal(run_world(run)->rules, 1);
        assert_int_equal(run_rank_ends_with_level(run), at_exit.ranked);
        assert_true(run_advance(run, &desk->problem));
        assert_int_equal(run_world(run)->rules, RULES_CURRENT);
        assert_int_equal(run_summary(run).score, at_exit.score);
        assert_false(run_rank_ends_with_level(run));
        runs_walk(run, &desk->random, 100);
        struct run_summary end = runs_close(run);
        assert_false(end.ranked);
        runs_expect_same(end, runs_verify(desk->path));
        runs_expect_same(end, runs_close(runs_resume(desk->path, desk->built_in)));

        struct replay *replay = replay_open(desk->path, &desk->problem);
        expect_seek(replay, end, RULES_CURRENT);
        expect_seek(replay, at_exit, 1);
        expect_seek(replay, end, RULES_CURRENT);
        replay_close(replay);

        struct text old = runs_read(desk->other), new = runs_read(desk->path);
        assert_true(new.size > old.size);
        assert_memory_equal(new.bytes, old.bytes, old.size);
        free(old.bytes);
        free(new.bytes);
    }
}

static void expect_a_joiner_to_agree(struct run *run)
{
    struct feed feed = {0};
    struct feed_cursor cursor = {0};
    struct match_client client = {0};
    struct buffer out = {0};
    struct problem problem;
    feed_read(&feed, run, &out);
    while (!cursor.live) {
        out.size = 0;
        feed_pace(&feed, run, &cursor, &out);
        assert_true(match_client_receive(&client, out.bytes, out.size));
    }
    while (follower_step(&client.follower, &problem) == REPLAY_MOVED)
        continue;
    assert_int_equal(world_hash(&follower_simulation(&client.follower)->world),
                     run_summary(run).hash);
    match_client_free(&client);
    free(out.bytes);
}

/* So it will be with a party that an earlier release began. */
static void one_who_joins_gets_the_rules_of_the_level_in_play(void **state)
{
    struct desk *desk = *state;
    struct run *run = resume_fixture(desk, "rules-1/mid-level.journal", desk->built_in);
    reach_the_exit(run);
    expect_a_joiner_to_agree(run);
    assert_true(run_advance(run, &desk->problem));
    runs_walk(run, &desk->random, 100);
    expect_a_joiner_to_agree(run);
    run_close(run);
}

static void play_on_from_cut(struct desk *desk, struct text journal, size_t size,
                             struct run_summary expected)
{
    runs_write(desk->other, journal.bytes, size);
    struct run *run = runs_resume(desk->other, desk->corridors);
    runs_walk(run, &(struct random){1}, 20);
    runs_expect_same(runs_close(run), expected);
    runs_expect_same(runs_verify(desk->other), expected);
}

static void a_kill_anywhere_in_the_upgrade_loses_nothing(void **state)
{
    struct desk *desk = *state;
    struct run *run = resume_fixture(desk, "rules-1/at-an-exit.journal", desk->corridors);
    struct text old = runs_read(desk->path);
    assert_true(run_advance(run, &desk->problem));
    struct text upgraded = runs_read(desk->path);
    runs_walk(run, &(struct random){1}, 20);
    struct run_summary end = runs_close(run);

    struct record record;
    for (size_t start = old.size, next = start; start < upgraded.size; start = next) {
        assert_int_equal(record_read(upgraded, &next, &record), RECORD_WHOLE);
        const size_t cuts[] = {start + 1, (start + next) / 2, next - 1, next};
        for (int i = 0; i < COUNT(cuts); i++)
            play_on_from_cut(desk, upgraded, cuts[i], end);
    }
    free(old.bytes);
    free(upgraded.bytes);
}

static void a_retry_keeps_the_rules_of_its_level(void **state)
{
    struct desk *desk = *state;
    struct run *old = resume_fixture(desk, "rules-1/mid-level.journal", desk->built_in);
    struct run *retry = run_retry(old, &desk->problem);
    run_close(old);
    assert_true(run_record(retry, desk->other, &desk->problem));
    assert_int_equal(run_world(retry)->rules, 1);
    reach_the_exit(retry);
    runs_walk(retry, &desk->random, 50);
    assert_int_equal(run_world(retry)->rules, RULES_CURRENT);
    struct run_summary end = runs_close(retry);
    runs_expect_same(end, runs_verify(desk->other));
}

static void a_reloaded_level_starts_under_the_current_rules(void **state)
{
    struct desk *desk = *state;
    struct run *run = resume_fixture(desk, "rules-1/mid-level.journal", desk->corridors);
    runs_walk(run, &desk->random, 7);
    assert_true(run_reload(run, &desk->problem));
    assert_int_equal(run_world(run)->rules, RULES_CURRENT);
    runs_walk(run, &desk->random, 50);
    struct run_summary end = runs_close(run);
    runs_expect_same(end, runs_verify(desk->path));
}

static void a_run_that_a_newer_build_took_on_is_left_alone(void **state)
{
    struct desk *desk = *state;
    runs_copy_fixture("rules-1/at-an-exit.journal", desk->path);
    struct text old = runs_read(desk->path);
    struct buffer out = {0};
    buffer_add(&out, old.bytes, old.size);
    format_put_upgrade(&out, (struct upgrade){{JOURNAL_FORMAT, RULES_CURRENT + 1}, {"", "", 0}});
    runs_write(desk->path, out.bytes, out.size);
    assert_null(run_resume(desk->path, desk->built_in, &desk->problem));
    runs_expect_words(desk->problem.text, "newer glyphfire");
    free(out.bytes);
    free(old.bytes);
}

static void only_the_very_data_of_a_release_is_ranked(void **state)
{
    static const char *const names[] = {"rules-1/campaign.journal", "rules-1/daily.journal"};
    struct desk *desk = *state;
    for (int i = 0; i < COUNT(names); i++) {
        struct journal journal;
        runs_copy_fixture(names[i], desk->path);
        assert_true(journal_read(desk->path, &journal, &desk->problem));
        assert_true(ranking_check(&journal, &desk->problem));
        size_t *sizes[] = {&journal.tuning.size, &journal.segments[2].checkpoint.text.size};
        for (int text = 0; text < COUNT(sizes); text++) {
            --*sizes[text];
            assert_false(ranking_check(&journal, &desk->problem));
            ++*sizes[text];
        }
        journal.segments[1].checkpoint.text = journal.segments[0].checkpoint.text;
        assert_false(ranking_check(&journal, &desk->problem));
        journal_free(&journal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(the_level_ends_under_its_own_rules_and_the_next_has_the_current),
        RUNS_TEST(one_who_joins_gets_the_rules_of_the_level_in_play),
        RUNS_TEST(a_kill_anywhere_in_the_upgrade_loses_nothing),
        RUNS_TEST(a_retry_keeps_the_rules_of_its_level),
        RUNS_TEST(a_reloaded_level_starts_under_the_current_rules),
        RUNS_TEST(a_run_that_a_newer_build_took_on_is_left_alone),
        RUNS_TEST(only_the_very_data_of_a_release_is_ranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
