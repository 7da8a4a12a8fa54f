/* Enemies that cannot reach the player, or only by a long way round. */
#include <stdio.h>
#include <stdlib.h>

#include "game/damage.h"
#include "game/door.h"
#include "game/planner.h"
#include "support/arena.h"

enum { SIDE = 90, FENCE_ROW = 10 };

/* A fence runs across the level under the player. `gate` is its last tile, far to the east. */
static struct world *start_behind_fence(char gate, int hounds)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs("map:\n", stream);
    for (int y = 0; y < SIDE; y++, fputc('\n', stream))
        for (int x = 0; x < SIDE; x++) {
            int symbol = y == FENCE_ROW ? (x == SIDE - 2 ? gate : 'T') : '.';
            if (x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1)
                symbol = x == 2 && y == 0 ? 'X' : '#';
            else if (x == 20 && y == FENCE_ROW - 2)
                symbol = '>';
            else if (y > FENCE_ROW + 1 && x > 15 && x <= 25 && hounds-- > 0)
                symbol = 'd';
            fputc(symbol, stream);
        }
    fclose(stream);
    struct world *world = arena_start(text);
    free(text);
    arena.tuning.enemies.search_ticks = 100 * TICKS_PER_SECOND;
    return world;
}

static void a_crowd_behind_a_fence_searches_once(void **state)
{
    (void)state;
    for (int rules = RULES_FIRST; rules <= RULES_CURRENT; rules++) {
        struct world *world = start_behind_fence('T', 100);
        world->rules = rules;
        int searches = world->search.stamp;
        arena_run(STAND, 10 * TICKS_PER_SECOND);
        assert_true(arena.counts[EVENT_ENEMY_ALERT] >= 50);
        assert_int_equal(world->search.stamp - searches, 1);
    }
}

static bool plans_a_way(struct world *world)
{
    return planner_find_route(world, arena_find(KIND_HOUND),
                              world_tile_at(world, world->players[0].position));
}

static void a_way_that_opens_is_found_at_once(void **state)
{
    (void)state;
    struct world *world = start_behind_fence('o', 1);
    assert_false(plans_a_way(world));
    damage_actor(world, arena_find(KIND_BARREL),
                 (struct blow){.damage = 1000, .attacker = entity_of_seat(0)});
    assert_true(plans_a_way(world));
}

static void a_locked_door_lets_them_through_while_it_is_open(void **state)
{
    (void)state;
    struct world *world = arena_start("map:\n#######\n#r#####\n#>.R.d#\n#X#####\n");
    assert_false(plans_a_way(world));
    door_open(world, world_tile_at(world, point_of_tile(3, 2)));
    assert_true(plans_a_way(world));
}

static void only_the_first_rules_give_up_on_a_long_way_round(void **state)
{
    (void)state;
    struct world *world = start_behind_fence('.', 1);
    world->rules = RULES_FIRST;
    assert_false(plans_a_way(world));

    start_behind_fence('.', 1);
    arena_until(STAND, EVENT_PLAYER_HURT, 100 * TICKS_PER_SECOND);
    assert_true(fixed_floor(arena_find(KIND_HOUND)->position.y) < FENCE_ROW);
}

static void the_flood_is_hashed_where_it_sways_a_route(void **state)
{
    (void)state;
    for (int rules = RULES_FIRST; rules <= RULES_CURRENT; rules++) {
        struct world *world = start_behind_fence('.', 1);
        world->rules = rules;
        uint64_t before = world_hash(world);
        flood_fill(world, world_tile_at(world, world->players[0].position));
        assert_int_equal(world_hash(world) == before, rules == RULES_FIRST);
    }
}

static void a_boss_is_not_led_to_a_step_that_it_will_not_take(void **state)
{
    (void)state;
    enum { SOUTH = 2 };
    struct world *world = arena_start("map:\n"
                                      "########################################\n"
                                      "X>....................................W#\n"
                                      "#.####################################.#\n"
                                      "#......................................#\n"
                                      "########################################\n"
                                      "end\nfloors:\n"
                                      "########################################\n"
                                      "#....................................1.#\n"
                                      "########################################\n"
                                      "########################################\n"
                                      "########################################\n"
                                      "end\n");
    struct actor *boss = arena_find(KIND_WARDEN);
    int goal = world_tile_at(world, world->players[0].position);
    flood_fill(world, goal);
    assert_true(planner_find_route(world, boss, goal));
    assert_int_equal(boss->mind.route % PATH_DIRECTIONS, SOUTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_behind_a_fence_searches_once),
        cmocka_unit_test(a_way_that_opens_is_found_at_once),
        cmocka_unit_test(a_locked_door_lets_them_through_while_it_is_open),
        cmocka_unit_test(only_the_first_rules_give_up_on_a_long_way_round),
        cmocka_unit_test(the_flood_is_hashed_where_it_sways_a_route),
        cmocka_unit_test(a_boss_is_not_led_to_a_step_that_it_will_not_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
