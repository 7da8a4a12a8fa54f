/* Whole requests to the keeper, with real journals and a made-up clock. */
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "journal/ranking.h"
#include "scores/rewrite.h"
#include "support/capture.h"
#include "support/failure.h"
#include "support/served.h"
#include "support/test.h"

static void an_honest_run_is_listed_and_can_be_fetched(void **state)
{
    struct desk *desk = *state;
    assert_string_equal(ask("list 0\n"), "ok 0\n");
    assert_int_equal(access(keeper.path, F_OK), -1);
    const char *name = "Zoë'); --\"日本";
    assert_string_equal(submit_with(desk->path, ask("salt"), (struct lie){.name = name}),
                        "ok 1 1\n");

    struct journal run;
    assert_true(journal_read(desk->path, &run, &desk->problem));
    char *row = memory_format("ok 1\n1 %lld %d %d %d 1 0 0 %s\n", (long long)(now / SECOND),
                              run.mark.score, run.mark.ticks, run.mark.levels_finished, name);
    assert_string_equal(ask(" LIST  0\r\n"), row);
    assert_string_equal(ask("recent 0\n"), row);
    assert_true(fetch_first(desk) < run.text.size);
    runs_expect_same(runs_verify(desk->other), runs_verify(desk->path));
    runs_expect_words(ask("fetch 2\n"), "refused that entry is not");
    sqlite3_close(requests_meddle(keeper.path, "UPDATE entries SET journal = x''"));
    runs_expect_words(ask("fetch 1\n"), "refused that entry's replay has gone");
    journal_free(&run);
    free(row);
}

static void false_claims_are_refused_and_cost_the_honest_one_nothing(void **state)
{
    static const struct {
        struct lie lie;
        const char *words;
    } cases[] = {
        {{.extra_score = 100}, "refused the journal gives a score of"},
        {{.extra_seconds = -1}, "refused the journal gives a score of"},
        {{.extra_score = 100000}, "refused the score must be a whole number from 0 to 99999"},
        {{.extra_score = -100000}, "refused the score must be"},
        {{.extra_seconds = 36001}, "refused the duration must be a whole number from 0 to 36000"},
        {{.token = "00000000000000000000000000000000"}, "token the token is wrong"},
        {{.token = "0"}, "token the token is wrong"},
        {{.name = "a\033[2J"}, "refused the name holds U+001B"},
        {{.name = "seventeen columns"}, "refused the name is longer"},
        {{.name = "Ann\u200B"}, "refused the name holds U+200B"},
        {{.name = "Ann (bot)"}, "refused the name ends like"},
        {{.name = ""}, "refused the name is empty"},
    };
    struct desk *desk = *state;
    for (int i = 0; i < COUNT(cases); i++)
        runs_expect_words(submit_with(desk->path, ask("salt"), cases[i].lie), cases[i].words);
    assert_string_equal(submit(desk->path), "ok 1 1\n");
}

static void the_ends_of_the_ranges_are_inside_them(void **state)
{
    (void)state;
    runs_expect_words(ask("submit 99999 36000 0 0 Ann\n"), "token ");
    runs_expect_words(ask("submit 0 0 0 0 Ann\n"), "token ");
    runs_expect_words(ask("submit 100000 0 0 0 Ann\n"), "refused the score");
    runs_expect_words(ask("submit 0 36001 0 0 Ann\n"), "refused the duration");
    runs_expect_words(ask("submit 0 0 0 33554433 Ann\n"), "refused the journal's size");
    runs_expect_words(ask("submit 0 0 0 9 Ann\nshort"), "refused the journal is shorter");
    runs_expect_words(ask("list tomorrow\n"), "usage ");
    runs_expect_words(ask("\n"), "usage ");
}

static void a_token_goes_stale_at_midnight(void **state)
{
    struct desk *desk = *state;
    now = (now / SECOND / DAY_SECONDS + 1) * DAY_SECONDS * SECOND - 1;
    char *salt = memory_format("%s", ask("salt\n"));
    now += 1;
    runs_expect_words(submit_with(desk->path, salt, (struct lie){0}), "stale");
    assert_string_equal(submit(desk->path), "ok 1 1\n");
    free(salt);
}

static void raise_score(struct mark *mark)
{
    mark->score += 100;
}

static void claim_other_end(struct mark *mark)
{
    mark->result = mark->result == RUN_WON ? RUN_DIED : RUN_WON;
}

static void stand_still(struct command *command)
{
    command->forward = 0;
}

static void claim_hard(struct header *header)
{
    header->plan.skill = SKILL_HARD;
}

static void claim_more_levels(struct header *header)
{
    header->last_level++;
}

static void claim_retry(struct checkpoint *checkpoint)
{
    if (checkpoint->cause == CAUSE_BEGIN)
        checkpoint->cause = CAUSE_RETRY;
}

static void trim_level(struct checkpoint *checkpoint)
{
    checkpoint->text.bytes++;
    checkpoint->text.size--;
}

static void changed_journals_are_refused(void **state)
{
    static const struct {
        struct forgery forgery;
        const char *words;
    } cases[] = {
        {{.mark = raise_score}, "refused re-simulation gives another score"},
        {{.mark = claim_other_end}, "refused re-simulation gives another result"},
        {{.command = stand_still}, "refused re-simulation gives another"},
        {{.header = claim_hard}, "refused re-simulation gives another"},
        {{.header = claim_more_levels}, "not the whole course"},
        {{.checkpoint = claim_retry}, "it is a retry"},
        {{.checkpoint = trim_level}, "game data is altered"},
    };
    struct desk *desk = *state;
    for (int i = 0; i < COUNT(cases); i++) {
        runs_forge(desk->path, desk->other, cases[i].forgery);
        runs_expect_words(submit(desk->other), cases[i].words);
    }
    struct text journal = runs_read(desk->path);
    runs_write(desk->other, journal.bytes, journal.size - 1);
    runs_expect_words(submit(desk->other), "refused the run is not finished");
    runs_write(desk->other, journal.bytes, journal.size + 1);
    runs_expect_words(submit(desk->other), "goes on past its result");
    journal.bytes[journal.size - 500] ^= 1;
    runs_write(desk->other, journal.bytes, journal.size);
    runs_expect_words(submit(desk->other), "refused the journal is damaged");
    assert_string_equal(ask("list 0\n"), "ok 0\n");
    free(journal.bytes);
}

/* Submits the journal at the desk's path on the day that it ended. */
static const char *submit_then(struct desk *desk)
{
    struct header header;
    struct mark end;
    assert_true(journal_peek(desk->path, &header, &end, &desk->problem));
    now = end.time * SECOND;
    unlink(keeper.path);
    return submit(desk->path);
}

static void runs_of_every_release_are_accepted(void **state)
{
    struct desk *desk = *state;
    static const char *const names[] = {"campaign", "daily", "death"};
    for (int rules = RULES_FIRST; rules <= RULES_RELEASED; rules++)
        for (int i = 0; i < COUNT(names); i++) {
            char *name = memory_format("rules-%d/%s.journal", rules, names[i]);
            runs_copy_fixture(name, desk->path);
            assert_string_equal(submit_then(desk), "ok 1 1\n");
            fetch_first(desk);
            runs_expect_same(runs_verify(desk->other), runs_verify(desk->path));
            free(name);
        }
}

static void an_older_run_counts_only_if_it_ends_under_its_own_rules(void **state)
{
    struct desk *desk = *state;
    runs_copy_fixture("rules-1/at-an-exit.journal", desk->path);
    struct run *run = runs_resume(desk->path, desk->built_in);
    runs_play_out(run);
    run_close(run);
    runs_expect_words(submit_then(desk), "went on under newer rules");

    runs_copy_fixture("rules-1/death.journal", desk->path);
    struct text journal = runs_read(desk->path);
    runs_write(desk->path, journal.bytes, journal.size - 1);
    run_close(runs_resume(desk->path, desk->built_in));
    assert_string_equal(submit_then(desk), "ok 1 1\n");
    free(journal.bytes);
}

static void claim_ranked(struct mark *mark)
{
    mark->ranked = true;
}

static const char *submit_played(struct desk *desk, struct run_plan plan, struct assets *assets)
{
    unlink(desk->other);
    struct run *run = runs_start(plan, assets, desk->other);
    runs_play_out(run);
    bool ranked = run_summary(run).ranked;
    run_close(run);
    runs_forge(desk->other, desk->other, (struct forgery){.mark = claim_ranked});
    now += 5 * SECOND;
    submit(desk->other);
    assert_int_equal(ranked, !strstr(reply.bytes, "not ranked"));
    return reply.bytes;
}

static void the_game_and_the_keeper_agree_on_what_is_ranked(void **state)
{
    struct desk *desk = *state;
    struct run_plan plan = runs_campaign;
    runs_expect_words(submit_played(desk, plan, desk->corridors), "game data is altered");
    plan.course.first_level = 2;
    runs_expect_words(submit_played(desk, plan, desk->built_in), "from level 1");
    plan.course = (struct course){COURSE_MAZE, 20270101, 1, NULL};
    runs_expect_words(submit_played(desk, plan, desk->built_in),
                      "only the campaign, the descent and the daily");
    plan.course = (struct course){COURSE_DAILY, 20200101, 1, NULL};
    runs_expect_words(submit_played(desk, plan, desk->built_in), "not those of the day");
    plan.skill = SKILL_HARD;
    runs_expect_words(submit_played(desk, plan, desk->built_in), "only on normal");

    struct source tuning;
    assert_true(assets_read(desk->built_in, TUNING_ASSET, &tuning, &desk->problem));
    char *edited = memory_format("%s", tuning.bytes);
    strstr(edited, "health = 1")[strlen("health = ")] = '2';
    home_write(desk->home, "tuned/tuning.ini", edited);
    struct assets *tuned = assets_open(home_path(desk->home, "tuned"), &desk->problem);
    runs_expect_words(submit_played(desk, runs_campaign, tuned), "game data is altered");
    assets_close(tuned);
    free(edited);
}

static void pad_path(struct header *header)
{
    memset(header->path, 'x', sizeof header->path - 1);
}

/* Puts `words` after the first `place` in a built-in file, as another build might have it. */
static void insert(struct desk *desk, const char *name, const char *place, const char *words)
{
    struct source text;
    assert_true(assets_read(desk->built_in, name, &text, &desk->problem));
    const char *rest = strstr(text.bytes, place) + strlen(place);
    char *path = memory_format("edited/%s", name);
    char *edited =
        memory_format("# A note.\n\n%.*s%s%s", (int)(rest - text.bytes), text.bytes, words, rest);
    home_write(desk->home, path, edited);
    free(edited);
    free(path);
}

static const char *submit_edited(struct desk *desk)
{
    struct assets *edited = assets_open(home_path(desk->home, "edited"), &desk->problem);
    unlink(keeper.path);
    submit_played(desk, runs_campaign, edited);
    assets_close(edited);
    return reply.bytes;
}

static void comments_and_padding_change_neither_the_verdict_nor_what_is_stored(void **state)
{
    struct desk *desk = *state;
    submit(desk->path);
    size_t plain = fetch_first(desk);

    insert(desk, TUNING_ASSET, "[player]", " ; Another.");
    insert(desk, "levels/01.level", "\nmap:\n", "  ; Another.\n");
    assert_string_equal(submit_edited(desk), "ok 1 1\n");
    runs_forge(desk->other, desk->other, (struct forgery){.header = pad_path});
    unlink(keeper.path);
    assert_string_equal(submit(desk->other), "ok 1 1\n");
    assert_int_equal(fetch_first(desk), plain);

    struct source level;
    assert_true(assets_read(desk->built_in, "levels/01.level", &level, &desk->problem));
    char *walled = memory_format("%s", level.bytes);
    *strchr(strstr(walled, "\nmap:\n"), '.') = '#';
    level.bytes = walled;
    assert_false(ranking_find_built_in(desk->built_in, "levels/01.level", &level));
    free(walled);
}

static void half_an_hour_of_standing_still_is_stored_in_a_kilobyte(void **state)
{
    struct desk *desk = *state;
    struct run *run = runs_start(runs_campaign, desk->built_in, desk->other);
    run_flush(run);
    struct text start = runs_read(desk->other);
    for (int tick = 0; tick < 1800 * TICKS_PER_SECOND; tick++)
        run_tick(run, (struct command){0});
    assert_int_equal(runs_close(run).ticks, 1800 * TICKS_PER_SECOND);
    struct journal journal;
    assert_true(journal_read(desk->other, &journal, &desk->problem));
    struct text shortest = rewrite_shortest(&journal);
    assert_in_range(shortest.size, start.size, start.size + 1024);
    unlink(desk->path);
    runs_write(desk->path, shortest.bytes, shortest.size);
    runs_expect_same(runs_verify(desk->path), runs_verify(desk->other));
    journal_free(&journal);
    free(shortest.bytes);
    free(start.bytes);
}

static void start_on_new_years_day(struct header *header)
{
    header->started = 1798761600;
}

static void end_on_new_years_day(struct mark *mark)
{
    mark->time = 1798761600;
}

static void daily_mazes_go_on_their_own_day_once_it_has_come(void **state)
{
    struct desk *desk = *state;
    runs_finish(
        (struct run_plan){.course = {COURSE_DAILY, 20270101, 1, NULL}, .skill = SKILL_NORMAL},
        desk->other);
    runs_forge(desk->other, desk->other,
               (struct forgery){.header = start_on_new_years_day, .mark = end_on_new_years_day});
    now = 1798761599 * SECOND;
    runs_expect_words(submit(desk->other), "failed by this machine's clock");
    now += (DAY_SECONDS + 1) * SECOND;
    assert_string_equal(submit(desk->other), "ok 1 1\n");
    runs_expect_words(ask("list 20270101\n"), "ok 1\n");
    assert_string_equal(ask("list 20270102\n"), "ok 0\n");
    assert_string_equal(ask("list 0\n"), "ok 0\n");
}

static void end_now(struct mark *mark)
{
    mark->time = now / SECOND;
}

static void a_days_board_closes_after_three_weeks_whenever_the_run_ended(void **state)
{
    struct desk *desk = *state;
    runs_finish(
        (struct run_plan){.course = {COURSE_DAILY, 20270101, 1, NULL}, .skill = SKILL_NORMAL},
        desk->other);
    now = (1798761600 + 23 * DAY_SECONDS) * SECOND;
    runs_forge(desk->other, desk->other,
               (struct forgery){.header = start_on_new_years_day, .mark = end_now});
    runs_expect_words(submit(desk->other), "refused the day of these mazes was over 3 weeks ago");
    now -= SECOND;
    assert_string_equal(submit(desk->other), "ok 1 1\n");
}

static void a_run_counts_for_three_weeks_after_its_end(void **state)
{
    struct desk *desk = *state;
    runs_forge(desk->path, desk->path, (struct forgery){.mark = end_on_new_years_day});
    now = (1798761600 + 21 * DAY_SECONDS + 1) * SECOND;
    runs_expect_words(submit(desk->path), "refused the run ended over 3 weeks ago");
    now -= SECOND;
    assert_string_equal(submit(desk->path), "ok 1 1\n");
}

static void change_id(struct header *header)
{
    header->id[0] ^= 1;
}

static void a_repeat_is_refused_and_a_quick_second_run_is_put_off(void **state)
{
    struct desk *desk = *state;
    submit(desk->path);
    runs_expect_words(submit(desk->path), "refused this run has been submitted already");
    runs_forge(desk->path, desk->path, (struct forgery){.header = change_id});
    runs_expect_words(submit(desk->path), "refused this run has been submitted already");

    struct run_plan plan = runs_campaign;
    plan.course.seed++;
    runs_finish(plan, desk->other);
    runs_expect_words(submit(desk->other), "later too soon");
    now += 5 * SECOND;
    runs_expect_words(submit(desk->other), "ok ");
}

static void the_bot_is_marked_on_a_personal_board_and_refused_by_a_shared_one(void **state)
{
    struct desk *desk = *state;
    struct run_plan plan = runs_campaign;
    plan.bot = true;
    runs_finish(plan, desk->other);
    keeper.shared = true;
    runs_expect_words(submit(desk->other), "refused the shared leaderboard does not take the bot");
    keeper.shared = false;
    submit(desk->other);
    runs_expect_words(ask("list 0\n"), " 1 Ann\n");
}

static void deny_bot(struct header *header)
{
    header->plan.bot = false;
}

static void the_bot_is_known_without_its_mark(void **state)
{
    struct desk *desk = *state;
    unlink(desk->path);
    capture_expect_success(desk->home, LIST("glyphfire", "--bot", "walker", "--headless", "--seed",
                                            "1", "--record", desk->path));
    runs_forge(desk->path, desk->path, (struct forgery){.header = deny_bot});
    keeper.shared = true;
    runs_expect_words(submit(desk->path), "refused the shared leaderboard does not take the bot");
    keeper.shared = false;
    submit(desk->path);
    runs_expect_words(ask("list 0\n"), " 1 Ann\n");
}

static void nobody_removes_an_entry_from_a_shared_board(void **state)
{
    const struct desk *desk = *state;
    keeper.shared = true;
    assert_string_equal(submit(desk->path), "ok 1 1\n");
    runs_expect_words(ask("remove 1\n"), "refused a shared leaderboard");
    keeper.shared = false;
    assert_string_equal(ask("remove 1\n"), "ok\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(nobody_removes_an_entry_from_a_shared_board),
        TEST(an_honest_run_is_listed_and_can_be_fetched),
        TEST(false_claims_are_refused_and_cost_the_honest_one_nothing),
        TEST(the_ends_of_the_ranges_are_inside_them),
        TEST(a_token_goes_stale_at_midnight),
        TEST(changed_journals_are_refused),
        TEST(runs_of_every_release_are_accepted),
        TEST(an_older_run_counts_only_if_it_ends_under_its_own_rules),
        TEST(the_game_and_the_keeper_agree_on_what_is_ranked),
        TEST(daily_mazes_go_on_their_own_day_once_it_has_come),
        TEST(comments_and_padding_change_neither_the_verdict_nor_what_is_stored),
        TEST(half_an_hour_of_standing_still_is_stored_in_a_kilobyte),
        TEST(a_days_board_closes_after_three_weeks_whenever_the_run_ended),
        TEST(the_bot_is_known_without_its_mark),
        TEST(a_run_counts_for_three_weeks_after_its_end),
        TEST(a_repeat_is_refused_and_a_quick_second_run_is_put_off),
        TEST(the_bot_is_marked_on_a_personal_board_and_refused_by_a_shared_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
