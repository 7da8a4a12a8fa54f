/* Ghosts, and the gap to them. */
#include "support/test.h"

#include <stdlib.h>

#include "base/util.h"
#include "race/race.h"
#include "support/attempt.h"
#include "support/runs.h"

/* Two ways of one length round a block. */
#define RING                                                                                       \
    "name: "                                                                                       \
    "Ring\nmap:\n#########\n#.......#\n#.#####.#\n#>#####.X\n#.#####.#\n#.......#\n#########\n"

static struct race *race_against(struct desk *desk, struct run *run, struct assets *assets)
{
    struct race *race = race_entry(attempt_journal(run), "Ada", assets, &desk->problem);
    assert_non_null(race);
    run_close(run);
    return race;
}

static struct ghost *enter(struct desk *desk, struct race *race, const struct run *run)
{
    assert_true(race_enter(race, run, &desk->problem));
    return race_ghost(race);
}

static void the_same_play_is_level_throughout_and_is_not_swayed(void **state)
{
    struct desk *desk = *state;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number += 3) {
        struct run *run = attempt_start(attempt_plan(number), desk->built_in, NULL);
        attempt_finish(run, 0);
        struct run_summary alone = run_summary(run);
        struct race *race = race_against(desk, run, desk->built_in);
        run = attempt_start(race_plan(race), desk->built_in, NULL);
        struct ghost *ghost = enter(desk, race, run);
        struct bot *bot = bot_create(BOT_DIRECT, 1);
        const struct world *world = run_world(run);
        while (world->outcome == OUTCOME_PLAYING) {
            run_tick(run, bot_command(bot, world, 0));
            ghost_follow(ghost, world);
            assert_int_equal(ghost_gap(ghost), 0);
        }
        assert_true(world_hash(ghost_world(ghost)) == alone.hash);
        runs_expect_same(runs_close(run), alone);
        bot_free(bot);
        race_free(race);
    }
}

/* Another seed and bot make for other ways. A gap that lost track would fall as it caught up. */
static void on_every_level_the_gap_leads_up_to_the_exact_one(void **state)
{
    struct desk *desk = *state;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        struct run_plan plan = attempt_plan(number);
        struct run *run = attempt_start(plan, desk->built_in, NULL);
        attempt_finish(run, 0);
        struct race *race = race_against(desk, run, desk->built_in);
        plan.course.seed++;
        run = attempt_start(plan, desk->built_in, NULL);
        struct ghost *ghost = enter(desk, race, run);
        struct bot *bot = bot_create(BOT_HANDS, 2);
        const struct world *world = run_world(run);
        int fall = 0;
        while (world->outcome == OUTCOME_PLAYING) {
            int last = ghost_gap(ghost);
            run_tick(run, bot_command(bot, world, 0));
            ghost_follow(ghost, world);
            fall = int_max(fall, last - ghost_gap(ghost));
        }
        assert_int_equal(world->outcome, OUTCOME_EXITED);
        assert_int_equal(ghost_gap(ghost), world->ticks - ghost_ticks(ghost));
        assert_in_range(fall, 0, ghost_ticks(ghost) / 4);
        bot_free(bot);
        run_close(run);
        race_free(race);
    }
}

/* Round the ring by its left side, or with -1 its right. Returns the largest error in the gap. */
static int go_round(struct run *run, int side, int wait, struct ghost *ghost)
{
    const struct world *world = run_world(run);
    int worst = 0;
    while (world->outcome == OUTCOME_PLAYING) {
        struct point place = world->players[0].position;
        int strafe = place.x < FIXED_ONE * 7                            ? -side
                     : abs(place.y - FIXED_ONE * 7 / 2) > FIXED_ONE / 8 ? side
                                                                        : 0;
        struct command command = {.forward = COMMAND_FULL,
                                  .strafe = (int8_t)(strafe * COMMAND_FULL)};
        assert_true(world->ticks < 60 * TICKS_PER_SECOND);
        run_tick(run, world->ticks < wait ? (struct command){0} : command);
        if (ghost)
            ghost_follow(ghost, world);
        if (ghost && world->ticks > wait + TICKS_PER_SECOND / 2)
            worst = int_max(worst, abs(ghost_gap(ghost) - wait));
    }
    return worst;
}

static void the_other_way_round_shows_only_the_late_start(void **state)
{
    enum { WAIT = 3 * TICKS_PER_SECOND };
    struct desk *desk = *state;
    home_write(desk->home, "ring/levels/01.level", RING);
    struct assets *assets = assets_open(home_path(desk->home, "ring"), &desk->problem);
    struct run *run = attempt_start(attempt_plan(1), assets, NULL);
    go_round(run, 1, 0, NULL);
    struct race *race = race_against(desk, run, assets);
    run = attempt_start(race_plan(race), assets, NULL);
    assert_in_range(go_round(run, -1, WAIT, enter(desk, race, run)), 0, 3);
    run_close(run);
    race_free(race);
    assets_close(assets);
}

static void an_entry_is_raced_as_far_as_it_got(void **state)
{
    struct desk *desk = *state;
    struct run *run = attempt_start(attempt_plan(1), desk->corridors, NULL);
    attempt_finish(run, 0);
    assert_true(run_advance(run, &desk->problem));
    runs_walk(run, &desk->random, 20);
    struct race *race = race_against(desk, run, desk->corridors);
    run = attempt_start(race_plan(race), desk->corridors, NULL);
    for (int number = 1; number <= 2; number++) {
        assert_int_equal(ghost_finishes(enter(desk, race, run)), number == 1);
        attempt_finish(run, 0);
        assert_true(run_advance(run, &desk->problem));
    }
    assert_false(race_enter(race, run, &desk->problem));
    assert_string_equal(desk->problem.text, "Ghost of Ada never got this far.");
    assert_null(race_ghost(race));
    run_close(run);
    race_free(race);
}

static void a_release_s_other_levels_are_refused_in_words(void **state)
{
    struct desk *desk = *state;
    const char *const names[] = {"rules-1/campaign.journal", "rules-1/daily.journal"};
    for (int index = 0; index < COUNT(names); index++) {
        runs_copy_fixture(names[index], desk->path);
        assert_null(race_entry(runs_read(desk->path), "Ada", desk->built_in, &desk->problem));
        assert_string_equal(desk->problem.text,
                            "Ghost of Ada cannot be raced: its level 1 differs from the one here, "
                            "since an earlier version recorded it.");
    }
}

static void race_generated(struct desk *desk, enum course_mode mode)
{
    struct run_plan plan = {.course = {mode, 20270101, 1, NULL}, .bot = true};
    struct run *run = attempt_start(plan, desk->built_in, NULL);
    attempt_finish(run, 0);
    int ticks = run_world(run)->ticks;
    struct race *race = race_against(desk, run, desk->built_in);
    assert_false(race_plan(race).bot);
    run = attempt_start(race_plan(race), desk->built_in, NULL);
    assert_int_equal(ghost_ticks(enter(desk, race, run)), ticks);
    run_close(run);
    plan.course.seed++;
    run = attempt_start(plan, desk->built_in, NULL);
    assert_false(race_suits(race, run));
    run_close(run);
    race_free(race);
}

static void generated_levels_are_raced_on_the_entry_s_seed(void **state)
{
    race_generated(*state, COURSE_DAILY);
    race_generated(*state, COURSE_DESCENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(the_same_play_is_level_throughout_and_is_not_swayed),
        RUNS_TEST(on_every_level_the_gap_leads_up_to_the_exact_one),
        RUNS_TEST(the_other_way_round_shows_only_the_late_start),
        RUNS_TEST(an_entry_is_raced_as_far_as_it_got),
        RUNS_TEST(a_release_s_other_levels_are_refused_in_words),
        RUNS_TEST(generated_levels_are_raced_on_the_entry_s_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
