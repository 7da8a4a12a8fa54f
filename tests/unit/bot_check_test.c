/* Telling the bots' runs from people's. */
#include <stdlib.h>
#include <unistd.h>

#include "base/util.h"
#include "bot/bot.h"
#include "scores/bot_check.h"
#include "support/runs.h"
#include "support/test.h"

static bool is_bots(struct desk *desk)
{
    struct journal journal;
    assert_true(journal_read(desk->path, &journal, &desk->problem));
    bool played = bot_check_played(&journal);
    journal_free(&journal);
    unlink(desk->path);
    return played;
}

static void let_bot_play(struct run *run, enum bot_style style, int ticks)
{
    struct bot *bot = bot_create(style, run_summary(run).plan.course.seed);
    const struct world *world = run_world(run);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < ticks)
        run_tick(run, bot_command(bot, world, 0));
    bot_free(bot);
}

static void every_style_is_known_on_every_ranked_course(void **state)
{
    struct desk *desk = *state;
    for (enum bot_style style = 0; style < BOT_STYLE_COUNT; style++) {
        for (int seed = 0; seed < 12; seed++) {
            struct run_plan plan = {.course = {seed % 2 ? COURSE_DAILY : COURSE_CAMPAIGN,
                                               20270101 + (uint64_t)seed, 1, NULL},
                                    .skill = seed % SKILL_COUNT};
            struct run *run = runs_start(plan, desk->built_in, desk->path);
            let_bot_play(run, style, 300 * TICKS_PER_SECOND);
            run_close(run);
            if (!is_bots(desk))
                fail_msg("style %d passes for a person with seed %d", style, seed);
        }
    }
}

static void the_released_bots_are_known(void **state)
{
    struct desk *desk = *state;
    runs_copy_fixture("rules-1/campaign.journal", desk->path);
    assert_true(is_bots(desk));
    runs_copy_fixture("rules-1/hands.journal", desk->path);
    assert_true(is_bots(desk));
}

static void a_bot_that_takes_over_at_a_later_level_is_known(void **state)
{
    struct desk *desk = *state;
    struct run *run = runs_start(runs_campaign, desk->built_in, desk->path);
    run_tick(run, (struct command){0});
    let_bot_play(run, BOT_DIRECT, JOURNAL_TICK_LIMIT);
    assert_true(run_advance(run, &desk->problem));
    run_flush(run);
    struct text first_level = runs_read(desk->path);
    let_bot_play(run, BOT_DIRECT, 300 * TICKS_PER_SECOND);
    run_close(run);
    assert_true(is_bots(desk));
    runs_write(desk->path, first_level.bytes, first_level.size);
    assert_false(is_bots(desk));
    free(first_level.bytes);
}

static void a_person_who_starts_as_a_bot_would_is_not_accused(void **state)
{
    struct desk *desk = *state;
    static const int lengths[] = {0, 1, 5, 30};
    for (enum bot_style style = 0; style < BOT_STYLE_COUNT; style++) {
        for (int i = 0; i < 2 * COUNT(lengths); i++) {
            struct run *run = runs_start(runs_campaign, desk->built_in, desk->path);
            let_bot_play(run, style, lengths[i / 2]);
            runs_walk(run, &desk->random, i % 2 * 600);
            run_close(run);
            assert_false(is_bots(desk));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(every_style_is_known_on_every_ranked_course),
        RUNS_TEST(the_released_bots_are_known),
        RUNS_TEST(a_bot_that_takes_over_at_a_later_level_is_known),
        RUNS_TEST(a_person_who_starts_as_a_bot_would_is_not_accused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
