/* Matches under random commands and presences, in every kind of level. */
#include <string.h>

#include "base/util.h"
#include "support/arena.h"
#include "support/melee.h"

enum { SEEDS = 3 };

static uint64_t hash_of_match(enum game_mode mode, uint64_t seed)
{
    struct random random = random_start(seed, 0);
    struct world_setup setup =
        world_setup_match(mode, &arena.level, &arena.tuning, SKILL_HARD, seed);
    setup.player_count = seed % 3 == 2 ? 2 : WORLD_PLAYER_LIMIT;
    world_start(&arena.world, setup);
    const char *fault = melee_play_match(&arena.world, &random, 1800, arena.counts);
    if (*fault)
        fail_msg("%s, mode %d, seed %d, tick %d: %s", arena.level.name, mode, (int)seed,
                 arena.world.ticks, fault);
    return world_hash(&arena.world);
}

static void play_both_modes(int seeds)
{
    arena.level.kit = (1 << WEAPON_COUNT) - 1;
    for (enum game_mode mode = MODE_COOP; mode <= MODE_DEATHMATCH; mode++) {
        uint64_t hash = hash_of_match(mode, 0);
        memset(&arena.world, 0xA5, sizeof arena.world);
        assert_int_equal(hash_of_match(mode, 0), hash);
        for (int seed = 1; seed < seeds; seed++)
            assert_int_not_equal(hash_of_match(mode, seed), hash);
    }
}

static void the_rules_hold_among_one_of_everything(void **state)
{
    (void)state;
    static const enum event_type expected[] = {EVENT_JOINED,  EVENT_LEFT,      EVENT_RESPAWNED,
                                               EVENT_REVIVED, EVENT_RESTOCKED, EVENT_DEFLECTED,
                                               EVENT_IGNITED};
    arena_start(melee_level);
    play_both_modes(4 * SEEDS);
    for (int i = 0; i < COUNT(expected); i++)
        assert_true(arena.counts[expected[i]] > 0);
}

static void the_rules_hold_in_every_level_and_arena(void **state)
{
    (void)state;
    struct assets *assets = assets_open(NULL, &(struct problem){0});
    for (int number = 1; number <= CAMPAIGN_LEVELS + ARENA_LEVELS; number++) {
        bool campaign = number <= CAMPAIGN_LEVELS;
        arena_load(assets, campaign ? COURSE_CAMPAIGN : COURSE_ARENAS,
                   campaign ? number : number - CAMPAIGN_LEVELS, 1);
        play_both_modes(SEEDS);
    }
    assets_close(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_hold_among_one_of_everything),
        cmocka_unit_test(the_rules_hold_in_every_level_and_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
