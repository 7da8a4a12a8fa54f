/* Each form of special attack: that it hurts one who stands still, and that its answer works. */
#include "game/actor.h"
#include "game/damage.h"
#include "support/arena.h"

/* A dais at 3,1 and a pillar at 5,7. The guard, at 10,4, is lent the attacks. */
static const char yard[] = "map:\n"
                           "##############\n#............#\n#............#\n#............#\n"
                           "#..>......G..#\n#............#\n#............#\n#............#\n"
                           "#............X\n##############\nend\nfloors:\n"
                           "##############\n#.222........#\n#............#\n#............#\n"
                           "#............#\n#............#\n#............#\n#...88.......#\n"
                           "#............#\n##############\nend\n";

static struct actor *const enemy = &arena.world.actors[0];

static const struct special_tuning *wind_up(enum special which, int players)
{
    arena_start(yard);
    struct tactics *tactics = &arena.tuning.tactics[KIND_GUARD];
    tactics->rota[0] = which;
    tactics->cooldown_ticks = 60 * TICKS_PER_SECOND;
    arena_restart_team(players, SKILL_NORMAL, 1);
    arena_until(STAND, EVENT_SPECIAL_WIND_UP, 120);
    return &arena.tuning.specials[which];
}

static int lost(int seat)
{
    return arena.tuning.player.health - arena.world.players[seat].carry.health;
}

/* Where the first player goes once the wind-up has begun. */
static int damage_at(enum special which, double x, double y)
{
    const struct special_tuning *special = wind_up(which, 1);
    arena_place_player(x, y, 0);
    arena_run(STAND, special->wind_up_ticks - 2);
    assert_int_equal(lost(0), 0);
    arena_run(STAND, 3 * TICKS_PER_SECOND);
    return lost(0);
}

static void each_attack_has_its_own_answer(void **state)
{
    (void)state;
    static const struct {
        enum special which;
        bool aside, above, behind; /* is safe */
    } cases[] = {{SPECIAL_CHARGE, true, true, true},
                 {SPECIAL_SLAM, false, true, false},
                 {SPECIAL_FIREFALL, true, true, true},
                 {SPECIAL_GLARE, false, false, true}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        enum special which = cases[i].which;
        int still = damage_at(which, 3.5, 4.5), full = arena.tuning.specials[which].damage;
        assert_int_equal(still, full);
        assert_int_equal(damage_at(which, 3.5, 6), cases[i].aside ? 0 : full);
        assert_int_equal(damage_at(which, 3.5, 1.5), cases[i].above ? 0 : full);
        assert_int_equal(damage_at(which, 3.5, 8.4), cases[i].behind ? 0 : full);
    }
}

static void a_wave_has_no_gap(void **state)
{
    (void)state;
    for (int step = 0; step < 40; step++)
        assert_int_not_equal(damage_at(SPECIAL_SLAM, 1.3, 2.5 + step * 0.15), 0);
}

static void only_a_charge_that_crashes_leaves_it_open(void **state)
{
    (void)state;
    damage_at(SPECIAL_CHARGE, 3.5, 4.5);
    assert_int_equal(arena.counts[EVENT_ENEMY_OPEN], 0);
    damage_at(SPECIAL_CHARGE, 3.5, 6);
    assert_int_equal(enemy->pose, POSE_REST);
    assert_near(tiles(enemy->position.x), 1.6, 0.11);
    assert_int_equal(arena.world.occupants[4 * 14 + 1].walker, 0);
    assert_int_equal(arena.world.occupants[4 * 14 + 10].walker, NO_ACTOR);
}

static int wound(int damage)
{
    int before = enemy->health;
    damage_actor(&arena.world, enemy,
                 (struct blow){.damage = damage, .attacker = entity_of_seat(0)});
    return before - enemy->health;
}

static void plating_stops_nothing_while_it_is_open(void **state)
{
    (void)state;
    const struct special_tuning *glare = wind_up(SPECIAL_GLARE, 1);
    arena.tuning.bodies[KIND_GUARD].plating_percent = 80;
    assert_int_equal(wound(20), 4);
    arena_until(STAND, EVENT_ENEMY_OPEN, 600);
    assert_int_equal(wound(20), 20);
    arena_run(STAND, glare->open_ticks);
    assert_int_equal(wound(20), 4);
}

static void every_player_is_hurt_once(void **state)
{
    (void)state;
    static const enum special all[] = {SPECIAL_SLAM, SPECIAL_FIREFALL, SPECIAL_GLARE};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        const struct special_tuning *special = wind_up(all[i], 4);
        arena_run(STAND, special->wind_up_ticks + 4 * TICKS_PER_SECOND);
        for (int seat = 0; seat < 4; seat++)
            assert_int_equal(lost(seat), special->damage);
        assert_int_equal(arena_count(KIND_MARK) + arena_count(KIND_BLAZE), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attack_has_its_own_answer),
        cmocka_unit_test(a_wave_has_no_gap),
        cmocka_unit_test(only_a_charge_that_crashes_leaves_it_open),
        cmocka_unit_test(plating_stops_nothing_while_it_is_open),
        cmocka_unit_test(every_player_is_hurt_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
