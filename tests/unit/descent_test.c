/* The descent's floors, and its runs in a journal. */
#include <stdlib.h>

#include "bot/bot.h"
#include "content/art/art.h"
#include "content/descent/floor.h"
#include "session/playback.h"
#include "support/level_design.h"
#include "support/runs.h"
#include "support/test.h"

static const struct run_plan plan = {{COURSE_DESCENT, 7, .first_level = 1}, .skill = SKILL_NORMAL};

static void floors_are_sound_and_every_fifth_has_a_boss(void **state)
{
    struct desk *desk = *state;
    struct art *art = art_load(desk->built_in, &desk->problem);
    static struct level level;
    for (int turn = 0; turn < 400; turn++) {
        int number = 1 + turn % (turn < 2 * DESCENT_FLOORS ? DESCENT_FLOORS : 6);
        struct text text = floor_text(RULES_CURRENT, (uint64_t)turn, number);
        if (!level_read_with((struct level_demands){true, art}, source_of_text("floor", text),
                             &level, &desk->problem))
            fail_msg("%s", desk->problem.text);
        free(text.bytes);
        assert_int_equal(design_count(&level, SKILL_NORMAL, KIND_BEHEMOTH, KIND_BEHEMOTH),
                         number % 10 == 5);
        assert_int_equal(design_count(&level, SKILL_NORMAL, KIND_WARDEN, KIND_WARDEN),
                         number % 10 == 0);
    }
    art_free(art);
}

static void play_floor(struct run *run)
{
    const struct world *world = run_world(run);
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    while (world->outcome == OUTCOME_PLAYING)
        run_tick(run, bot_command(bot, world, 0));
    bot_free(bot);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

/* Saves at the shop, resumes there, buys the first offer, and plays the second floor. */
static struct run_summary buy_and_go_on(struct desk *desk)
{
    struct run *run = runs_start(plan, desk->built_in, desk->path);
    play_floor(run);
    struct shop shop = simulation_shop(run_simulation(run));
    run_close(run);

    run = runs_resume(desk->path, desk->built_in);
    struct shop again = simulation_shop(run_simulation(run));
    assert_memory_equal(&shop, &again, sizeof shop);
    const struct belongings *belongings = &run_world(run)->players[0].carry.belongings;
    int coins = belongings->coins;
    run_choose_basket(run, (1 << shop.count) - 1);
    assert_false(run_advance(run, &desk->problem));
    run_choose_basket(run, 1);
    assert_true(run_advance(run, &desk->problem));
    assert_int_equal(belongings->coins, coins - shop.offers[0].price);
    assert_int_equal(belongings->ranks[shop.offers[0].ware], 1);
    play_floor(run);
    return runs_close(run);
}

static void a_run_is_saved_at_the_shop_and_verifies_with_its_purchase(void **state)
{
    struct desk *desk = *state;
    struct run_summary played = buy_and_go_on(desk);
    assert_true(played.ranked);
    runs_expect_same(played, runs_verify(desk->path));
    runs_expect_same(played, runs_close(runs_resume(desk->path, desk->built_in)));
}

static void take_all(struct checkpoint *checkpoint)
{
    checkpoint->basket = checkpoint->level > 1 ? (1 << SHOP_PERKS) - 1 : 0;
}

static void take_before_the_first_floor(struct checkpoint *checkpoint)
{
    checkpoint->carries[0].belongings.coins = checkpoint->level == 1 ? COIN_LIMIT : 0;
    checkpoint->basket = 1;
}

static void mint_coins(struct checkpoint *checkpoint)
{
    checkpoint->carries[0].belongings.coins++;
}

static void add_a_perk(struct checkpoint *checkpoint)
{
    checkpoint->carries[0].belongings.ranks[PERK_LEECH]++;
}

static void expect_refusal(struct desk *desk, void (*edit)(struct checkpoint *), const char *words)
{
    struct journal journal;
    struct mark end;
    runs_forge(desk->path, desk->other, (struct forgery){.checkpoint = edit});
    assert_true(journal_read(desk->other, &journal, &desk->problem));
    assert_false(playback_verify(&journal, NEVER, &end, &desk->problem));
    runs_expect_words(desk->problem.text, words);
    journal_free(&journal);
}

static void forged_purchases_are_refused(void **state)
{
    struct desk *desk = *state;
    buy_and_go_on(desk);
    expect_refusal(desk, take_all, "could not be paid for");
    expect_refusal(desk, take_before_the_first_floor, "not on offer");
    expect_refusal(desk, mint_coins, "start to a level");
    expect_refusal(desk, add_a_perk, "start to a level");
}

static void only_normal_is_ranked(void **state)
{
    struct desk *desk = *state;
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
        struct run_plan other = plan;
        other.skill = skill;
        assert_int_equal(runs_close(runs_start(other, desk->built_in, NULL)).ranked,
                         skill == SKILL_NORMAL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(floors_are_sound_and_every_fifth_has_a_boss),
        RUNS_TEST(a_run_is_saved_at_the_shop_and_verifies_with_its_purchase),
        RUNS_TEST(forged_purchases_are_refused),
        RUNS_TEST(only_normal_is_ranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
