/* The world as a whole: the same every time, sound under any command, and within its limits. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/arena.h"
#include "support/melee.h"

static uint64_t hash_of_play(uint64_t world_seed, uint64_t command_seed)
{
    struct random random = random_start(command_seed, 0);
    arena_restart(SKILL_HARD, world_seed);
    assert_string_equal(melee_play(&arena.world, &random, 1500), "");
    return world_hash(&arena.world);
}

static void the_same_seed_and_commands_give_the_same_hash_whatever_came_before(void **state)
{
    (void)state;
    struct world *world = arena_start(melee_level);
    for (int seed = 0; seed < 30; seed++) {
        uint64_t hash = hash_of_play(seed, seed);
        assert_int_not_equal(hash_of_play(seed + 1, seed), hash);
        assert_int_not_equal(hash_of_play(seed, seed + 1), hash);
        memset(world, 0xA5, sizeof *world);
        assert_int_equal(hash_of_play(seed, seed), hash);
    }
}

static void a_small_level_touches_little_of_the_world(void **state)
{
    (void)state;
    struct world *world = arena_start(melee_level);
    memset(world, 0xA5, sizeof *world);
    hash_of_play(1, 1);
    size_t touched = 0;
    for (size_t i = 0; i < sizeof *world; i++)
        touched += ((const unsigned char *)world)[i] != 0xA5;
    assert_in_range(touched, 1, 40000);
}

static void nothing_changes_once_the_player_is_dead(void **state)
{
    (void)state;
    const struct world *world = arena_start("map:\n######\nX>.DD#\n######\n");
    arena_until(STAND, EVENT_PLAYER_DIED, 3000);
    uint64_t hash = world_hash(world);
    arena_run(WALK, 10);
    assert_int_equal(world->event_count, 0);
    assert_int_equal(world_hash(world), hash);
}

static void the_fullest_level_plays_on_when_slots_and_events_run_out(void **state)
{
    (void)state;
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs("map:\n", stream);
    for (int y = 0, placed = 0; y < LEVEL_SIDE_LIMIT; y++, fputc('\n', stream))
        for (int x = 0; x < LEVEL_SIDE_LIMIT; x++) {
            bool edge = x % 255 == 0 || y % 255 == 0, crowd = x > 200 && y > 200 && y != 230;
            fputc(edge                                    ? 'X'
                  : x == 230 && y == 230                  ? '>'
                  : crowd && placed++ < LEVEL_SPAWN_LIMIT ? 's'
                                                          : '.',
                  stream);
        }
    fclose(stream);
    struct world *world = arena_start(text);
    free(text);
    arena.tuning.grenade.blast =
        (struct blast_tuning){.radius = 60 * FIXED_ONE, .damage = 10000, .player_damage = 10000};
    arena.tuning.grenade.fuse_ticks = 30;
    world->first_free = world->actor_count = WORLD_ACTOR_LIMIT - 100;
    memset(world->actors + world->placed_count, 0,
           (world->actor_count - world->placed_count) * sizeof world->actors[0]);
    arena_until(PRESS(BUTTON_GRENADE), EVENT_PLAYER_DIED, 30);
    assert_int_equal(world->event_count, WORLD_EVENT_LIMIT);
    assert_int_equal(world->tally.kills, LEVEL_SPAWN_LIMIT);
    assert_int_equal(world->actor_count, WORLD_ACTOR_LIMIT);
    assert_int_equal(world->players[0].carry.score, SCORE_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_and_commands_give_the_same_hash_whatever_came_before),
        cmocka_unit_test(a_small_level_touches_little_of_the_world),
        cmocka_unit_test(nothing_changes_once_the_player_is_dead),
        cmocka_unit_test(the_fullest_level_plays_on_when_slots_and_events_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
