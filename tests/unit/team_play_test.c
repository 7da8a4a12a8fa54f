/* Teams of every size, at random and played by bots. */
#include <string.h>

#include "support/arena.h"
#include "support/melee.h"
#include "support/playthrough.h"

static uint64_t hash_of_melee(int players, uint64_t seed)
{
    struct random random = random_start(seed, 0);
    arena_restart_team(players, SKILL_HARD, seed);
    assert_string_equal(melee_play(&arena.world, &random, 1500), "");
    return world_hash(&arena.world);
}

static void random_teams_keep_the_rules_and_play_the_same_twice(void **state)
{
    (void)state;
    struct world *world = arena_start(melee_level);
    int deaths = 0;
    for (int seed = 0; seed < 42; seed++) {
        int players = 2 + seed % (WORLD_PLAYER_LIMIT - 1);
        uint64_t hash = hash_of_melee(players, seed);
        memset(world, 0xA5, sizeof *world);
        assert_int_equal(hash_of_melee(players, seed), hash);
        deaths += !player_is_present(&world->players[players - 1]);
        world->players[players - 1].facing++;
        assert_int_not_equal(world_hash(world), hash);
    }
    assert_in_range(deaths, 1, 41);
}

static void start_level(struct assets *assets, enum course_mode mode, int number, int players)
{
    arena_load(assets, mode, number, players);
    arena_restart_team(players, SKILL_NORMAL, players);
}

static void play_by_bots(const struct world *world)
{
    struct bot *bots[WORLD_PLAYER_LIMIT] = {0};
    struct command commands[WORLD_PLAYER_LIMIT];
    for (int seat = 0; seat < world->player_count; seat++)
        bots[seat] = bot_create(seat % 4 == 3 ? BOT_HANDS : BOT_DIRECT, seat);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS) {
        for (int seat = 0; seat < world->player_count; seat++)
            commands[seat] = bot_command(bots[seat], world, seat);
        arena_tick(commands);
    }
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        bot_free(bots[seat]);
}

static void assert_team_wins(struct assets *assets, enum course_mode mode, int number, int players)
{
    struct world *world = &arena.world;
    start_level(assets, mode, number, players);
    for (int seat = 0; seat < players; seat++) {
        assert_true(
            point_within(world->players[seat].position, world->players[0].position, 5 * FIXED_ONE));
        for (int other = 0; other < seat; other++)
            assert_false(point_within(world->players[seat].position, world->players[other].position,
                                      FIXED_ONE));
    }
    play_by_bots(world);
    if (world->outcome != OUTCOME_EXITED)
        fail_msg("%s, %d players: outcome %d", world->level->name, players, world->outcome);
}

static void teams_of_bots_start_apart_and_win_every_level(void **state)
{
    (void)state;
    struct assets *assets = assets_open(NULL, &(struct problem){0});
    for (int players = 2; players <= WORLD_PLAYER_LIMIT; players++) {
        for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
            assert_team_wins(assets, COURSE_CAMPAIGN, number, players);
        assert_team_wins(assets, COURSE_MAZE, 1 + players % MAZE_LEVELS, players);
    }
    assets_close(assets);
}

static struct command solo_commands[PLAYTHROUGH_LEVEL_TICKS];

static void play_solo(const struct world *world)
{
    struct bot *bot = bot_create(BOT_DIRECT, 0);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS) {
        solo_commands[world->ticks] = bot_command(bot, world, 0);
        arena_run(solo_commands[world->ticks], 1);
    }
    bot_free(bot);
}

static void replay_as_party_of_one(struct world *world, int seat, struct carry carry, int ticks)
{
    struct command commands[WORLD_PLAYER_LIMIT];
    struct world_setup setup =
        world_setup_match(MODE_COOP, &arena.level, &arena.tuning, SKILL_NORMAL, 1);
    setup.carries[seat] = carry;
    world_start(world, setup);
    world->players[seat].safe_ticks = 0;
    world->match.rally.leader = seat;
    for (int tick = 0; tick < ticks; tick++) {
        for (int other = 0; other < WORLD_PLAYER_LIMIT; other++)
            commands[other] = other == seat ? solo_commands[tick] : EMPTY;
        arena_tick(commands);
    }
}

/* A rule that still looked at the first seat would play these differently. */
static void a_party_of_one_plays_as_a_solo_run_from_any_seat(void **state)
{
    (void)state;
    struct assets *assets = assets_open(NULL, &(struct problem){0});
    struct world *world = &arena.world;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        arena_load(assets, COURSE_CAMPAIGN, number, 1);
        arena_restart(SKILL_NORMAL, 1);
        struct carry fresh = world->players[0].carry;
        play_solo(world);
        struct carry alone = world->players[0].carry;
        for (int seat = 0, ticks = world->ticks; seat < WORLD_PLAYER_LIMIT; seat++) {
            replay_as_party_of_one(world, seat, fresh, ticks);
            assert_true(world->outcome == OUTCOME_EXITED && world->ticks == ticks);
            assert_memory_equal(&world->players[seat].carry, &alone, sizeof alone);
        }
    }
    assets_close(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_teams_keep_the_rules_and_play_the_same_twice),
        cmocka_unit_test(teams_of_bots_start_apart_and_win_every_level),
        cmocka_unit_test(a_party_of_one_plays_as_a_solo_run_from_any_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
