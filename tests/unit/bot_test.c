/* The bot on the campaign and on mazes, and what its runs show of the levels and the rules. */
#include <stdlib.h>

#include "game/door.h"
#include "input/homing.h"
#include "support/arena.h"
#include "support/playthrough.h"

enum {
    JAM_TICKS = 6 * TICKS_PER_SECOND,
    CIRCLING_TICKS = 30 * TICKS_PER_SECOND,
};

static struct assets *assets;
static enum bot_style playing;
static struct problem problem;

/* An enemy that the player stands in the way of is held up, not jammed. */
static void watch(const struct world *world, struct command command)
{
    static int door_ticks[LEVEL_SPAWN_LIMIT];
    assert_true(abs(command.turn) <=
                (playing == BOT_HANDS ? HOMING_RATE : world->tuning->player.turn_full));
    for (int index = 0; index < world->mortal_count; index++) {
        const struct actor *actor = &world->actors[index];
        bool in_door = actor_is_alive(actor) &&
                       tile_slides(&world->level->tiles[world_tile_at(world, actor->position)]) &&
                       !point_within(actor->position, world->players[0].position, 2 * FIXED_ONE);
        door_ticks[index] = in_door ? door_ticks[index] + 1 : 0;
        bool on_errand = actor->mind.state == STATE_ALERT || actor->mind.state == STATE_WALKING ||
                         actor->mind.state == STATE_CARRYING;
        if (door_ticks[index] > JAM_TICKS ||
            (on_errand && actor->mind.state_ticks > CIRCLING_TICKS && actor_is_alive(actor)))
            fail_msg("%s: a %s is stuck at %.1f, %.1f", world->level->name, kind_names[actor->kind],
                     tiles(actor->position.x), tiles(actor->position.y));
    }
}

static struct run_summary play(enum course_mode mode, enum bot_style style, enum skill skill,
                               uint64_t seed)
{
    playing = style;
    return playthrough_finish(playthrough_start(assets, mode, 1, skill, seed), style, watch);
}

static int count_results(enum run_result result, enum course_mode mode, enum bot_style style,
                         enum skill skill, int seeds)
{
    int count = 0;
    for (int seed = 1; seed <= seeds; seed++)
        count += play(mode, style, skill, seed).result == result;
    return count;
}

static void it_wins_the_campaign_and_mazes(void **state)
{
    (void)state;
    assert_int_equal(count_results(RUN_WON, COURSE_CAMPAIGN, BOT_DIRECT, SKILL_NORMAL, 10), 10);
    assert_int_equal(count_results(RUN_WON, COURSE_MAZE, BOT_DIRECT, SKILL_NORMAL, 20), 20);
}

static void it_wins_through_an_xterm_on_a_slow_link(void **state)
{
    (void)state;
    assert_in_range(count_results(RUN_WON, COURSE_CAMPAIGN, BOT_HANDS, SKILL_EASY, 10), 9, 10);
    assert_in_range(count_results(RUN_WON, COURSE_CAMPAIGN, BOT_HANDS, SKILL_NORMAL, 20), 10, 20);
}

static void walking_to_the_exit_is_death(void **state)
{
    (void)state;
    assert_int_equal(count_results(RUN_DIED, COURSE_CAMPAIGN, BOT_WALKER, SKILL_NORMAL, 20), 20);
}

static void the_same_seed_gives_the_same_run(void **state)
{
    (void)state;
    for (enum bot_style style = BOT_DIRECT; style <= BOT_HANDS; style++) {
        uint64_t hash = play(COURSE_CAMPAIGN, style, SKILL_HARD, 7).hash;
        assert_int_equal(play(COURSE_CAMPAIGN, style, SKILL_HARD, 7).hash, hash);
        assert_int_not_equal(play(COURSE_CAMPAIGN, style, SKILL_HARD, 8).hash, hash);
    }
}

static void it_gets_past_barrels_secrets_and_every_kind_of_channel(void **state)
{
    (void)state;
    const struct world *world = arena_start(
        "1 = switch, channel a\n2 = door, channel a\n7 = door, channel b\n8 = door, channel c\n"
        "n = nest, channel c\na = scavenger, channel c\n+ = health, channel c\n"
        "area 12,3: channel b\nmap:\n"
        "########1#############\n"
        "#>....o..2.?.#..n..###\n"
        "############.7..a..8.X\n"
        "############.#.+...###\n"
        "######################\n");
    for (enum bot_style style = BOT_DIRECT; style <= BOT_HANDS; style++)
        for (int seed = 0; seed < 10; seed++) {
            struct bot *bot = bot_create(style, seed);
            arena_restart(SKILL_NORMAL, seed);
            while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS)
                arena_run(bot_command(bot, world, 0), 1);
            bot_free(bot);
            assert_int_equal(world->outcome, OUTCOME_EXITED);
        }
}

static int pickup_points(const struct tuning *tuning, int kind)
{
    return kind == KIND_COIN       ? tuning->score.coin
           : kind == KIND_TREASURE ? tuning->score.treasure
                                   : 0;
}

/* Every kill, coin and secret, at full health, in no time at all. */
static int perfect_score(struct run *run)
{
    const struct world *world = run_world(run);
    const struct tuning *tuning = world->tuning;
    int score = tuning->score.time + tuning->score.health * tuning->player.health +
                tuning->score.secret * world->tally.secret_total;
    for (int index = 0; index < world->actor_count; index++) {
        int kind = world->actors[index].kind;
        score += pickup_points(tuning, kind);
        if (index < world->mortal_count)
            score += tuning->bodies[kind].score + pickup_points(tuning, tuning->bodies[kind].coin) +
                     pickup_points(tuning, tuning->bodies[kind].drop);
    }
    run_close(run);
    return score;
}

static void a_perfect_run_scores_under_the_limit(void **state)
{
    (void)state;
    int campaign = 0;
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++)
        campaign += perfect_score(playthrough_start(assets, COURSE_CAMPAIGN, level, SKILL_HARD, 1));
    print_message("a perfect campaign scores %d\n", campaign);
    assert_in_range(campaign, 50000, SCORE_LIMIT - 1);
}

static void nothing_wakes_while_the_player_waits_at_a_start(void **state)
{
    (void)state;
    for (int seed = 0; seed < 4 * CAMPAIGN_LEVELS; seed++) {
        struct run *run =
            seed < 2 * CAMPAIGN_LEVELS
                ? playthrough_start(assets, COURSE_CAMPAIGN, 1 + seed % CAMPAIGN_LEVELS, SKILL_HARD,
                                    seed)
                : playthrough_start(assets, COURSE_MAZE, 1 + seed % MAZE_LEVELS, SKILL_HARD, seed);
        const struct world *world = run_world(run);
        for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
            run_tick(run, STAND);
            for (int i = 0; i < world->event_count; i++)
                if (world->events[i].type == EVENT_ENEMY_ALERT)
                    fail_msg("%s, seed %d, tick %d", world->level->name, seed, tick);
        }
        run_close(run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_the_campaign_and_mazes),
        cmocka_unit_test(it_wins_through_an_xterm_on_a_slow_link),
        cmocka_unit_test(walking_to_the_exit_is_death),
        cmocka_unit_test(the_same_seed_gives_the_same_run),
        cmocka_unit_test(it_gets_past_barrels_secrets_and_every_kind_of_channel),
        cmocka_unit_test(a_perfect_run_scores_under_the_limit),
        cmocka_unit_test(nothing_wakes_while_the_player_waits_at_a_start),
    };
    assets = assets_open(NULL, &problem);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    assets_close(assets);
    return failures;
}
