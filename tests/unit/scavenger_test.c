/* What scavengers choose, how they tire, and what becomes of their loot. */
#include <math.h>

#include "game/damage.h"
#include "game/scavenger.h"
#include "support/arena.h"

static const char *const den = "map:\n"
                               "###############\n"
                               "#>?..c....+...#\n"
                               "#.#...a..r....#\n"
                               "#.#..a...c..a.#\n"
                               "#.#.e.......c.#\n"
                               "#.######.######\n"
                               "#.######.######\n"
                               "#X######n######\n"
                               "###############\n";

static void slay(struct actor *actor)
{
    damage_actor(&arena.world, actor, (struct blow){1000, 100, 0, entity_of_seat(0)});
}

static int loose_pickups(void)
{
    return arena_count(KIND_COIN) + arena_count(KIND_HEALTH) + arena_count(KIND_SHELLS);
}

static void interest_weighs_distance_freshness_and_rivals(void **state)
{
    (void)state;
    struct world *world = arena_start(den);
    const struct actor *ant = arena_find(KIND_SCAVENGER);
    assert_near(tiles(scavenger_interest(world, ant, arena_find(KIND_COIN))),
                0.4 * 100 / (sqrt(2) + 1) + 0.3 * 100 + 0.3 * (10 - 1), 0.01);
    world->ticks = 10 * 60;
    assert_near(tiles(scavenger_interest(world, ant, arena_find(KIND_SHELLS))),
                0.4 * 100 / (sqrt(8) + 1) + 0.3 * 75 + 0.3 * (10 - 1), 0.01);
    world->ticks = 100 * 60;
    assert_near(tiles(scavenger_interest(world, ant, arena_find(KIND_HEALTH))),
                0.4 * 100 / (sqrt(17) + 1) + 0.3 * (10 - 1), 0.01);
}

static void a_fresh_pickup_beats_a_nearer_stale_one(void **state)
{
    (void)state;
    struct world *world = arena_start("map:\n############\nX>?nc.a...+#\n############\n");
    arena.tuning.enemies.patrol_range = 0;
    arena_until(STAND, EVENT_STOLEN, 200);
    assert_int_equal(arena.last[EVENT_STOLEN].kind, KIND_COIN);
    arena_restart(SKILL_NORMAL, 1);
    world->ticks = arena_find(KIND_HEALTH)->mind.appeared = 3600;
    arena_until(STAND, EVENT_STOLEN, 200);
    assert_int_equal(arena.last[EVENT_STOLEN].kind, KIND_HEALTH);
}

static void fatigue_is_a_slow_sine_scaled_by_strain(void **state)
{
    (void)state;
    struct world *world = arena_start(den);
    struct actor *ant = arena_find(KIND_SCAVENGER);
    for (world->ticks = 0; world->ticks < 4000; world->ticks += 97) {
        ant->mind.strain = world->ticks * 16;
        double wave = (1 + sin(2 * M_PI * world->ticks / (30 * 60))) / 2;
        assert_near(tiles(scavenger_fatigue(world, ant)),
                    wave * (0.7 + 0.3 * tiles(ant->mind.strain)), 0.001);
    }
}

static void carrying_tires_and_rest_restores_faster(void **state)
{
    (void)state;
    arena_start("map:\n##################\nX>?n..........acc#\n##################\n");
    const struct actor *ant = arena_find(KIND_SCAVENGER);
    int ticks[STATE_RESTING + 1] = {0};
    fixed gained = 0, shed = 0;
    for (int tick = 0; tick < 3600; tick++) {
        fixed before = ant->mind.strain;
        ticks[ant->mind.state]++;
        arena_run(STAND, 1);
        gained = ant->mind.strain > before ? ant->mind.strain - before : gained;
        shed = before - ant->mind.strain > shed ? before - ant->mind.strain : shed;
    }
    assert_true(ticks[STATE_IDLE] && ticks[STATE_WALKING] && ticks[STATE_CARRYING] &&
                ticks[STATE_RESTING]);
    assert_in_range(gained, 1, shed - 1);
}

/* The nest lies at the end of a passage one tile wide, so those who leave meet those who come. */
static void all_but_the_key_reaches_the_nest_and_spills_when_it_falls(void **state)
{
    (void)state;
    const struct world *world = arena_start(den);
    for (int seed = 0; seed < 20; seed++) {
        arena_restart(SKILL_NORMAL, seed);
        arena_run(STAND, 45 * 60);
        assert_int_equal(loose_pickups(), 0);
        assert_int_equal(arena_count(KIND_RED_KEY), 1);
        for (int index = 0; index < world->mortal_count; index++)
            assert_int_equal(world->actors[index].load, KIND_NONE);
        slay(arena_find(KIND_NEST));
        arena_run(STAND, 600);
        assert_int_equal(loose_pickups(), 5);
        assert_int_equal(fixed_floor(arena_find(KIND_HEALTH)->position.y), 7);
    }
}

static void a_dead_scavenger_drops_its_load(void **state)
{
    (void)state;
    arena_start("map:\n###########\nX>?n....a+#\n###########\n");
    arena_until(STAND, EVENT_STOLEN, 200);
    arena_run(STAND, 60);
    struct actor *ant = arena_find(KIND_SCAVENGER);
    assert_int_equal(ant->load, KIND_HEALTH);
    assert_null(arena_find(KIND_HEALTH));
    slay(ant);
    assert_true(point_within(arena_find(KIND_HEALTH)->position, ant->position, FIXED_ONE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(interest_weighs_distance_freshness_and_rivals),
        cmocka_unit_test(a_fresh_pickup_beats_a_nearer_stale_one),
        cmocka_unit_test(fatigue_is_a_slow_sine_scaled_by_strain),
        cmocka_unit_test(carrying_tires_and_rest_restores_faster),
        cmocka_unit_test(all_but_the_key_reaches_the_nest_and_spills_when_it_falls),
        cmocka_unit_test(a_dead_scavenger_drops_its_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
