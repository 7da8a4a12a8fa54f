/* Keys at an xterm, in a world: what the controls make of what the player can see. */
#include <math.h>
#include <string.h>

#include "base/util.h"
#include "support/arena.h"
#include "typist.h"

enum { SIDE = 41, MIDDLE = SIDE / 2 };

/* In tiles from the player, who faces east. */
struct thing {
    char letter;
    int ahead, right;
};

static struct player *const player = arena.world.players;

/* Nobody but the player moves, attacks or dies. */
static void start(struct thing one, struct thing other)
{
    static char text[SIDE * (SIDE + 1) + 32];
    char *map = stpcpy(text, "1 = guard\nmap:\n");
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x <= SIDE; x++)
            map[y * (SIDE + 1) + x] = x == SIDE                          ? '\n'
                                      : x % (SIDE - 1) && y % (SIDE - 1) ? '.'
                                                                         : '#';
    const struct thing things[] = {one, other, {'>', 0, 0}, {'X', MIDDLE, 0}};
    for (const struct thing *thing = things; thing < things + COUNT(things); thing++)
        map[(MIDDLE + thing->right) * (SIDE + 1) + MIDDLE + thing->ahead] = thing->letter;
    typist_start((struct keyboard){660, 40, 0}, 1);
    typist_handling()->aim_assist = true;
    typist_enter(arena_start(text));
    for (int i = 0; i < arena.world.mortal_count; i++) {
        arena.world.actors[i].health = 100000;
        arena.world.actors[i].mind.cooldown_ticks = WORLD_TICK_LIMIT;
    }
    arena.tuning.tactics[KIND_GUARD].speed = 0;
    typist_wait(50);
}

#define GUARD(ahead, right) ((struct thing){'1', ahead, right})
#define NOTHING ((struct thing){'.', 0, 0})

static double bearing(int ahead, int right)
{
    return atan2(right, ahead) * 90 / atan2(1, 0);
}

static double facing(void)
{
    return angle_difference(0, player->facing) * 90.0 / ANGLE_QUARTER;
}

static double tap(const char *key, int milliseconds)
{
    typist_tap(key);
    typist_wait(milliseconds);
    return facing();
}

static void suffer_from(int ahead, int right)
{
    struct world *world = &arena.world;
    int attacker = world->occupants[(MIDDLE + right) * SIDE + MIDDLE + ahead].walker;
    assert_int_not_equal(attacker, NO_ACTOR);
    world->events[world->event_count++] = (struct event){
        .type = EVENT_PLAYER_HURT, .source = attacker, .target = player_entity(world, player)};
    typist_wait(300);
}

static void a_tap_faces_an_enemy_in_view_and_goes_no_further(void **state)
{
    (void)state;
    for (int right = -5; right <= 5; right += 2) {
        start(GUARD(10, right), NOTHING);
        assert_near(tap(right < 0 ? LEFT : RIGHT, 300), bearing(10, right), 1.1);
        assert_int_equal(typist_wait(1000).turning_ticks, 0);
    }
}

static void a_tap_faces_whoever_has_just_struck(void **state)
{
    (void)state;
    static const int places[][2] = {{0, 6}, {0, -6}, {-5, 5}, {-6, -1}};
    for (int i = 0; i < COUNT(places); i++) {
        int ahead = places[i][0], right = places[i][1];
        start(GUARD(ahead, right), GUARD(8, 0));
        suffer_from(ahead, right);
        assert_near(tap(right < 0 ? LEFT : RIGHT, ahead ? 700 : 400), bearing(ahead, right), 1.1);
    }
}

static void a_tap_reveals_nobody(void **state)
{
    (void)state;
    start(GUARD(0, 6), NOTHING);
    assert_near(tap(RIGHT, 1000), 15, 0.5);
    start(GUARD(10, 5), (struct thing){'#', 2, 1});
    assert_near(tap(RIGHT, 1000), 15, 0.5);
    start(GUARD(0, 6), NOTHING);
    suffer_from(0, 6);
    typist_wait(2000);
    assert_near(tap(RIGHT, 1000), 15, 0.5);
}

static void a_tap_is_fine_when_it_corrects_or_has_a_target_in_view(void **state)
{
    (void)state;
    start(NOTHING, NOTHING);
    tap(RIGHT, 800);
    assert_near(tap(LEFT, 1000), 9, 0.5);
    start(GUARD(10, -4), NOTHING);
    assert_near(tap(RIGHT, 1000), 6, 0.5);
    start(GUARD(10, 5), (struct thing){'o', 10, 1});
    assert_near(tap(RIGHT, 1000), 6, 0.5);
    start(GUARD(10, 5), NOTHING);
    typist_handling()->aim_assist = false;
    assert_near(tap(RIGHT, 1000), 6, 0.5);
}

static void the_first_tap_off_an_enemy_nudges_and_the_next_moves_on(void **state)
{
    (void)state;
    start(GUARD(10, 0), GUARD(10, 5));
    assert_near(tap(RIGHT, 800), 4, 2);
    assert_near(tap(RIGHT, 800), bearing(10, 5), 1.1);
}

static void hurried_taps_stop_on_the_enemy(void **state)
{
    (void)state;
    start(GUARD(0, 6), NOTHING);
    suffer_from(0, 6);
    for (int i = 0; i < 3; i++)
        tap(RIGHT, 150);
    assert_near(tap(RIGHT, 1000), 90, 1.1);
}

static void a_held_turn_goes_past_an_enemy(void **state)
{
    (void)state;
    start(GUARD(10, 3), NOTHING);
    typist_hold(RIGHT);
    typist_wait(750);
    assert_int_equal(typist_wait(750).turning_ticks, 45);
    assert_true(facing() > 90);
}

static void the_opposite_key_stops_it(void **state)
{
    (void)state;
    start(GUARD(0, 6), GUARD(10, -1));
    suffer_from(0, 6);
    double reached = tap(RIGHT, 50);
    assert_near(tap(LEFT, 1000), reached - 6, 0.5);
}

static void one_who_flees_is_not_spun_round(void **state)
{
    (void)state;
    start(GUARD(-3, 1), NOTHING);
    typist_hold("w");
    typist_wait(1000);
    suffer_from(-3, 1);
    assert_near(tap(RIGHT, 1000), 15, 0.5);
}

static void fire_lets_a_held_turn_run_on_to_an_enemy_or_die_away(void **state)
{
    (void)state;
    for (int alone = 0; alone < 2; alone++) {
        start(alone ? NOTHING : GUARD(-2, 8), NOTHING);
        typist_hold(RIGHT);
        typist_wait(1000);
        double before = facing();
        typist_hold(" ");
        typist_wait(1000);
        assert_near(facing(), alone ? before + 80 : bearing(-2, 8), alone ? 3 : 1.1);
        assert_int_equal(typist_wait(1000).turning_ticks, 0);
    }
}

static void a_walk_fades_only_under_fire_at_an_enemy(void **state)
{
    (void)state;
    for (int alone = 0; alone < 2; alone++) {
        start(alone ? NOTHING : GUARD(15, 0), NOTHING);
        typist_hold("w");
        typist_wait(1000);
        typist_hold(" ");
        assert_near(typist_wait(700).forward, alone ? 2.45 : 1.3, 0.1);
        assert_int_equal(typist_wait(2000).moving_ticks, alone ? 120 : 0);
        typist_hold("w");
        assert_true(typist_wait(1000).last.forward == COMMAND_FULL);
    }
}

static void with_releases_a_tap_helps_and_a_longer_press_does_not(void **state)
{
    (void)state;
    for (int down_ms = 80; down_ms <= 240; down_ms += 160) {
        start(GUARD(0, 6), NOTHING);
        suffer_from(0, 6);
        tap("\033[1;1:1C", down_ms);
        assert_near(tap("\033[1;1:3C", 500), down_ms == 80 ? 90 : 18, 1.5);
    }
}

static void one_key_turns_about_and_one_goes_back_a_weapon(void **state)
{
    (void)state;
    start(NOTHING, NOTHING);
    tap("x", 300);
    assert_int_equal(player->facing, 2 * ANGLE_QUARTER);
    player->carry.weapon = WEAPON_PISTOL;
    player->carry.weapons = 1 << WEAPON_KNIFE | 1 << WEAPON_PISTOL | 1 << WEAPON_SHOTGUN;
    static const int order[] = {WEAPON_KNIFE, WEAPON_SHOTGUN, WEAPON_PISTOL};
    for (int i = 0; i < COUNT(order); i++) {
        tap("f", 1200);
        assert_int_equal(player->carry.weapon, order[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_faces_an_enemy_in_view_and_goes_no_further),
        cmocka_unit_test(a_tap_faces_whoever_has_just_struck),
        cmocka_unit_test(a_tap_reveals_nobody),
        cmocka_unit_test(a_tap_is_fine_when_it_corrects_or_has_a_target_in_view),
        cmocka_unit_test(the_first_tap_off_an_enemy_nudges_and_the_next_moves_on),
        cmocka_unit_test(hurried_taps_stop_on_the_enemy),
        cmocka_unit_test(a_held_turn_goes_past_an_enemy),
        cmocka_unit_test(the_opposite_key_stops_it),
        cmocka_unit_test(one_who_flees_is_not_spun_round),
        cmocka_unit_test(fire_lets_a_held_turn_run_on_to_an_enemy_or_die_away),
        cmocka_unit_test(a_walk_fades_only_under_fire_at_an_enemy),
        cmocka_unit_test(with_releases_a_tap_helps_and_a_longer_press_does_not),
        cmocka_unit_test(one_key_turns_about_and_one_goes_back_a_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
