/* Guns, aim assist, grenades and barrels. */
#include <math.h>

#include "support/arena.h"

static const char *const range = "map:\n"
                                 "##############\n"
                                 "#............#\n"
                                 "#............#\n"
                                 "#>.......S...#\n"
                                 "#............#\n"
                                 "#............X\n"
                                 "##############\n";

static const char *const yard = "map:\n"
                                "############\n"
                                "#>.........#\n"
                                "#..........#\n"
                                "#..........#\n"
                                "#..........#\n"
                                "#..........X\n"
                                "############\n";

/* Returns the harm done to `victim` by one shot. */
static int shoot(enum weapon weapon, int buttons, const struct actor *victim)
{
    int health = victim->health;
    arena.world.players[0].carry.weapon = weapon;
    arena.world.players[0].ready_ticks = 0;
    arena_run(PRESS((uint8_t)(BUTTON_FIRE | buttons)), 1);
    return health - victim->health;
}

static void each_weapon_keeps_its_rate_and_uses_its_ammunition(void **state)
{
    (void)state;
    static const int shots_in_six_seconds[WEAPON_COUNT] = {12, 15, 8, 60, 5, 52, 60};
    struct carry *carry = &arena_start(yard)->players[0].carry;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        carry->weapon = weapon;
        arena.counts[EVENT_FIRED] = 0;
        arena_run(PRESS(BUTTON_FIRE), 360);
        assert_int_equal(arena.counts[EVENT_FIRED], shots_in_six_seconds[weapon]);
        arena_run(STAND, 100);
    }
    assert_int_equal(arena.tuning.ammo[AMMO_SHELLS].limit - carry->ammo[AMMO_SHELLS], 8);
    assert_int_equal(arena.tuning.ammo[AMMO_BULLETS].limit - carry->ammo[AMMO_BULLETS],
                     60 + 2 * 52);
    assert_int_equal(arena.tuning.ammo[AMMO_ROUNDS].limit - carry->ammo[AMMO_ROUNDS], 5);
    assert_int_equal(arena.tuning.ammo[AMMO_FUEL].limit - carry->ammo[AMMO_FUEL], 60);
}

static void a_tap_while_the_gun_cools_is_kept_and_a_hold_is_not(void **state)
{
    (void)state;
    arena_start(yard);
    arena_run(PRESS(BUTTON_FIRE), 20);
    arena_run(STAND, 60);
    assert_int_equal(arena.counts[EVENT_FIRED], 1);
    arena_run(PRESS(BUTTON_FIRE), 1);
    arena_run(STAND, 2);
    arena_run(PRESS(BUTTON_FIRE), 1);
    arena_run(STAND, 100);
    assert_int_equal(arena.counts[EVENT_FIRED], 3);
}

static void an_empty_gun_is_put_away_and_passed_over(void **state)
{
    (void)state;
    struct carry *carry = &arena_start(yard)->players[0].carry;
    carry->ammo[AMMO_SHELLS] = 1;
    carry->ammo[AMMO_BULLETS] = 0;
    arena_run((struct command){.weapon = 3}, 1);
    arena_until(PRESS(BUTTON_FIRE), EVENT_EMPTY, 100);
    assert_int_equal(arena.counts[EVENT_FIRED], 1);
    assert_int_equal(carry->weapon, WEAPON_PISTOL);
    arena_run(PRESS(BUTTON_NEXT_WEAPON), 1);
    assert_int_equal(carry->weapon, WEAPON_SNIPER);
}

/* At 8 tiles a soldier is 2.4 degrees wide each way, and assist adds 7. */
static void assist_bends_a_near_miss_and_slows_the_turn(void **state)
{
    (void)state;
    struct world *world = arena_start(range);
    const struct actor *soldier = arena_find(KIND_SOLDIER);
    int damage = arena.tuning.weapons[WEAPON_PISTOL].damage;
    arena_place_player(1.5, 3.5, 2);
    assert_int_equal(shoot(WEAPON_PISTOL, 0, soldier), damage);
    arena_place_player(1.5, 3.5, 3);
    assert_int_equal(shoot(WEAPON_PISTOL, 0, soldier), 0);
    assert_int_equal(arena.counts[EVENT_WALL_HIT], 1);
    arena_place_player(1.5, 3.5, -10);
    assert_int_equal(shoot(WEAPON_PISTOL, BUTTON_ASSIST, soldier), 0);
    arena_place_player(1.5, 3.5, -9);
    assert_int_equal(shoot(WEAPON_PISTOL, BUTTON_ASSIST, soldier), damage);
    world->players[0].facing = 0;
    arena_run((struct command){.turn = 100, .buttons = BUTTON_ASSIST}, 1);
    assert_int_equal(world->players[0].facing, arena.tuning.player.assist_turn_percent);
}

static void a_column_stops_a_shot_and_a_table_does_not(void **state)
{
    (void)state;
    arena_start("map:\n#######\n#>.I.S#\n#.....X\n#######\n");
    assert_int_equal(shoot(WEAPON_PISTOL, BUTTON_ASSIST, arena_find(KIND_SOLDIER)), 0);
    arena_start("map:\n#######\n#>.T.S#\n#.....X\n#######\n");
    assert_true(shoot(WEAPON_PISTOL, 0, arena_find(KIND_SOLDIER)) > 0);
}

static void each_weapon_has_its_own_use(void **state)
{
    (void)state;
    arena_start(range);
    assert_in_range(shoot(WEAPON_SHOTGUN, 0, arena_find(KIND_SOLDIER)), 16, 48);
    assert_int_equal(shoot(WEAPON_KNIFE, 0, arena_find(KIND_SOLDIER)), 0);
    arena_restart(SKILL_NORMAL, 1);
    arena_place_player(7.5, 3.5, 0);
    assert_int_equal(shoot(WEAPON_SHOTGUN, 0, arena_find(KIND_SOLDIER)), 100);

    arena_start("map:\n######\nX>H..#\n######\n");
    const struct actor *heavy = arena_find(KIND_HEAVY);
    assert_int_equal(shoot(WEAPON_KNIFE, 0, heavy), 150);
    assert_int_equal(shoot(WEAPON_KNIFE, 0, heavy), 50);
    assert_int_equal(shoot(WEAPON_MACHINE_GUN, 0, heavy), 15 - 6);
    assert_int_equal(shoot(WEAPON_ASSAULT_RIFLE, 0, heavy), 25);

    arena_start("map:\n#########\nX>.GSH.G#\n#########\n");
    assert_int_equal(shoot(WEAPON_SNIPER, 0, arena_find(KIND_HEAVY)), 150);
    assert_int_equal(arena.world.tally.kills, 2);
}

/*
 * 0.5 + 3t - 4.9t^2 is 0 at t = 0.7485, falling at 4.336. It rises again at 1.951 for 0.398 s at
 * 4.2 across, then at 0.878 for 0.179 s at 2.94, then at 0.395 for 0.081 s at 2.058. From there it
 * rolls 2.058 / 60 * 0.92 / 0.08. In all, 4.491 + 1.672 + 0.527 + 0.166 + 0.394 = 7.25 tiles.
 */
static void a_grenade_flies_bounces_and_rolls_as_worked_out(void **state)
{
    (void)state;
    arena_start(yard);
    arena_run(PRESS(BUTTON_GRENADE), 1);
    const struct actor *grenade = arena_find(KIND_GRENADE);
    for (int tick = 1; tick < 45; tick++, arena_run(STAND, 1)) {
        double t = tick / 60.0;
        assert_near(tiles(grenade->position.x), 1.5 + 6 * t, 0.002);
        assert_near(tiles(grenade->height), 0.5 + 3 * t - 4.9 * t * t, 0.002);
    }
    assert_int_equal(arena.counts[EVENT_GRENADE_BOUNCED], 1);
    assert_near(tiles(grenade->flight.climb), 1.951, 0.002);
    assert_near(tiles(grenade->flight.velocity.x), 4.2, 0.001);
    arena_run(STAND, 45);
    double speed = tiles(grenade->flight.velocity.x);
    arena_run(STAND, 10);
    assert_near(tiles(grenade->flight.velocity.x), speed * pow(0.92, 10), 0.001);
    assert_int_equal(100 + arena_until(STAND, EVENT_EXPLOSION, 100), 180);
    assert_int_equal(arena.counts[EVENT_GRENADE_BOUNCED], 3);
    /* Each landing is met at the end of its tick, a little late. */
    assert_near(tiles(arena.last[EVENT_EXPLOSION].position.x), 1.5 + 7.25, 0.2);
}

static void a_wall_turns_one_axis_and_a_corner_both(void **state)
{
    (void)state;
    arena_start(yard);
    for (int corner = 0; corner <= 1; corner++) {
        arena_restart(SKILL_NORMAL, 1);
        arena_place_player(corner ? 2 : 6, 2, 225);
        arena_run(PRESS(BUTTON_GRENADE), 20);
        struct point velocity = arena_find(KIND_GRENADE)->flight.velocity;
        assert_near(tiles(velocity.x), (corner ? 3 : -6) / sqrt(2), 0.001);
        assert_near(tiles(velocity.y), 3 / sqrt(2), 0.001);
    }
}

static void a_blast_fades_with_distance_and_walls_shield(void **state)
{
    (void)state;
    struct world *world = arena_start("map:\n######\n#H#H>#\n#....X\n######\n");
    arena.tuning.grenade.speed = 0;
    arena.tuning.grenade.fuse_ticks = 1;
    arena_place_player(3.5, 2.5, 0);
    arena_run(PRESS(BUTTON_GRENADE), 1);
    int full = arena.tuning.bodies[KIND_HEAVY].health;
    assert_int_equal(world->actors[0].health, full);
    assert_int_equal(world->actors[1].health, full - arena.tuning.grenade.blast.damage * 3 / 5);
    assert_int_equal(world->players[0].carry.health, 40);
}

static void barrels_go_up_in_a_chain(void **state)
{
    (void)state;
    const struct world *world = arena_start("map:\n#############\nX>....o.o.oG#\n#############\n");
    arena.tuning.tactics[KIND_GUARD].speed = 1;
    arena_run(PRESS(BUTTON_FIRE), 1);
    for (int barrels = 2; barrels >= 0; barrels--) {
        arena_until(STAND, EVENT_EXPLOSION, 15);
        assert_int_equal(arena_count(KIND_BARREL), barrels);
    }
    assert_int_equal(world->tally.kills, 1);
    assert_int_equal(world->players[0].carry.score, 80);
    assert_int_equal(arena_count(KIND_COIN), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_keeps_its_rate_and_uses_its_ammunition),
        cmocka_unit_test(a_tap_while_the_gun_cools_is_kept_and_a_hold_is_not),
        cmocka_unit_test(an_empty_gun_is_put_away_and_passed_over),
        cmocka_unit_test(assist_bends_a_near_miss_and_slows_the_turn),
        cmocka_unit_test(a_column_stops_a_shot_and_a_table_does_not),
        cmocka_unit_test(each_weapon_has_its_own_use),
        cmocka_unit_test(a_grenade_flies_bounces_and_rolls_as_worked_out),
        cmocka_unit_test(a_wall_turns_one_axis_and_a_corner_both),
        cmocka_unit_test(a_blast_fades_with_distance_and_walls_shield),
        cmocka_unit_test(barrels_go_up_in_a_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
