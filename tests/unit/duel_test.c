/* How opponents hurt each other, and who has the credit. */
#include "input/homing.h"
#include "support/arena.h"

#define FIRE PRESS(BUTTON_FIRE)

static struct world *const world = &arena.world;
static struct player *const first = &arena.world.players[0], *const second = first + 1;

static const char yard[] = "1 = floor, teleport 2\n2 = floor\nmap:\n"
                           "############\n"
                           "#>.......2.#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#.......o..#\n"
                           "#..........#\n"
                           "#1........<#\n"
                           "############\n";

/* They face each other along the third row, `apart` tiles apart. */
static void face_off(double apart)
{
    arena_start(yard);
    arena_restart_deathmatch(2, 1);
    arena_place_player(2.5, 2.5, 0);
    second->position =
        (struct point){first->position.x + (fixed)(apart * FIXED_ONE), first->position.y};
    second->facing = 2 * ANGLE_QUARTER;
}

static void arm(struct player *player, enum weapon weapon)
{
    player->carry.weapons |= 1 << weapon;
    player->carry.weapon = weapon;
    player->carry.ammo[arena.tuning.weapons[weapon].ammo] = 100;
}

static void assert_scores(int of_first, int of_second)
{
    assert_int_equal(first->carry.score, of_first);
    assert_int_equal(second->carry.score, of_second);
}

static void every_weapon_kills_and_is_named_but_none_at_a_stroke(void **state)
{
    (void)state;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        face_off(0.9);
        arm(first, weapon);
        assert_in_range(arena_until(FIRE, EVENT_PLAYER_DIED, 600), 20, 150);
        struct event death = arena.last[EVENT_PLAYER_DIED];
        assert_true(death.source == entity_of_seat(0) && death.target == entity_of_seat(1));
        assert_true(death.kind == KIND_PLAYER && death.amount == weapon);
        assert_int_equal(second->standing.death.weapon, weapon);
        assert_true(first->standing.kills == 1 && second->standing.deaths == 1);
        assert_scores(1, 0);
    }
}

static void two_who_fire_together_fall_together(void **state)
{
    (void)state;
    face_off(4);
    first->carry.health = second->carry.health = 1;
    arena_run_pair(FIRE, FIRE, 1);
    assert_scores(1, 1);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
}

static void fury_and_a_vest_count_between_players(void **state)
{
    (void)state;
    face_off(4);
    first->power_ticks[POWER_FURY] = 100;
    second->carry.armour = 100;
    arena_run(FIRE, 1);
    int damage = percent_of(arena.tuning.weapons[WEAPON_PISTOL].damage,
                            arena.tuning.weapons[WEAPON_PISTOL].versus_percent);
    assert_int_equal(200 - second->carry.health - second->carry.armour, 3 * damage);
    assert_true(second->carry.armour < 100);
}

static void drop_grenade(void)
{
    arena.tuning.grenade.speed = 0;
    arena_run(PRESS(BUTTON_GRENADE), 1);
}

static void a_grenade_scores_for_a_dead_thrower_and_against_a_careless_one(void **state)
{
    (void)state;
    face_off(0.6);
    drop_grenade();
    first->carry.health = 0;
    arena_until(STAND, EVENT_EXPLOSION, 200);
    assert_scores(1, 0);
    assert_int_equal(second->standing.death.cause, KIND_GRENADE);

    face_off(6);
    drop_grenade();
    first->carry.health = 10;
    arena_until(STAND, EVENT_EXPLOSION, 200);
    assert_scores(-1, 0);
    assert_true(first->standing.kills == 0 && first->standing.deaths == 1);
}

static void shoot_barrel_by_second(void)
{
    face_off(6);
    arena_place_player(2.5, 4.5, 0);
    second->position = point_of_tile(8, 3);
    arena_until(FIRE, EVENT_ACTOR_DIED, 60);
}

static void a_barrel_scores_for_whoever_shot_it(void **state)
{
    (void)state;
    shoot_barrel_by_second();
    arena_until(STAND, EVENT_PLAYER_DIED, 60);
    assert_scores(1, 0);
    assert_int_equal(second->standing.death.cause, KIND_BARREL);
}

static void ignite_second(void)
{
    face_off(2);
    arm(first, WEAPON_FLAMETHROWER);
    arena_run(FIRE, 1);
    second->carry.health = 5;
}

static void fire_scores_for_whoever_lit_it_and_goes_out_with_a_death(void **state)
{
    (void)state;
    ignite_second();
    first->carry.weapon = WEAPON_KNIFE;
    arena_until(STAND, EVENT_PLAYER_DIED, 120);
    assert_scores(1, 0);
    assert_true(second->standing.death.weapon == WEAPON_FLAMETHROWER && second->burn_ticks == 0);
}

static void a_newcomer_inherits_no_grenade_fire_or_barrel(void **state)
{
    (void)state;
    face_off(0.6);
    drop_grenade();
    arena_run(NEWCOMER, 1);
    arena_run(STAND, 240);
    assert_int_equal(second->carry.health, 100);

    ignite_second();
    arena_run(NEWCOMER, 1);
    arena_run(STAND, 240);
    assert_int_equal(second->carry.health, 5);

    shoot_barrel_by_second();
    second->carry.health = 5;
    arena_run(NEWCOMER, 1);
    arena_until(STAND, EVENT_PLAYER_DIED, 60);
    assert_scores(0, 0);
}

/* The second steps out of the line of fire for `ticks`, and then the first shoots. */
static bool hits_one_who_has_dodged(int ticks, int lag_ticks)
{
    struct command dodge = {.strafe = COMMAND_FULL};
    face_off(4);
    arena_run(STAND, 60);
    arena_run_pair(STAND, dodge, ticks - 1);
    arena_run_pair((struct command){.buttons = BUTTON_FIRE, .lag_ticks = (uint8_t)lag_ticks}, dodge,
                   1);
    return second->carry.health < 100;
}

/* Four ticks of walking leave a body still on the line, and five clear it. */
static void a_shot_looks_back_by_its_lag_and_a_quarter_second_at_most(void **state)
{
    (void)state;
    for (int lag = 0; lag <= COMMAND_LAG_LIMIT; lag++) {
        assert_true(hits_one_who_has_dodged(lag + 4, lag));
        assert_false(hits_one_who_has_dodged(lag + 5, lag));
    }
    assert_true(hits_one_who_has_dodged(15 + 4, UINT8_MAX));
    assert_false(hits_one_who_has_dodged(15 + 5, UINT8_MAX));
}

static void a_shot_never_looks_back_across_a_teleport_or_a_death(void **state)
{
    (void)state;
    struct command late = {.buttons = BUTTON_FIRE | BUTTON_ASSIST, .lag_ticks = COMMAND_LAG_LIMIT};
    face_off(4);
    arena_run(STAND, 60);
    first->facing = DEGREES(3);
    second->position = point_of_tile(1, 6);
    arena_until(STAND, EVENT_TELEPORTED, 1);
    arena_run(late, 1);
    assert_int_equal(second->carry.health, 100);

    face_off(4);
    arena.tuning.deathmatch.forced_respawn_ticks = arena.tuning.deathmatch.respawn_ticks = 2;
    arena.tuning.deathmatch.safe_ticks = 0;
    arena_run(STAND, 60);
    second->carry.health = 0;
    arena_until(STAND, EVENT_RESPAWNED, 2);
    arena_run(late, 1);
    assert_int_equal(second->carry.health, 100);
}

static void a_late_shot_also_finds_one_who_has_just_walked_into_it(void **state)
{
    (void)state;
    face_off(4);
    second->position.y += FIXED_ONE;
    arena_run(STAND, 60);
    arena_run_pair(STAND, (struct command){.strafe = COMMAND_FULL}, 16);
    arena_run((struct command){.buttons = BUTTON_FIRE, .lag_ticks = COMMAND_LAG_LIMIT}, 1);
    assert_true(second->carry.health < 100);
}

static bool is_helped(struct command command)
{
    face_off(4);
    first->facing = DEGREES(15);
    command.buttons = BUTTON_ASSIST;
    arena_run(command, 1);
    return first->target != NOBODY;
}

static void help_reaches_wider_only_for_one_who_is_both_late_and_moving(void **state)
{
    (void)state;
    assert_true(is_helped((struct command){.forward = COMMAND_FULL, .lag_ticks = 9}));
    assert_false(is_helped((struct command){.forward = COMMAND_FULL, .lag_ticks = 1}));
    assert_false(is_helped((struct command){.lag_ticks = 9}));
}

static void the_fallen_fire_on_for_their_round_trip_and_no_longer(void **state)
{
    (void)state;
    for (int wait = 0; wait < 12; wait++) {
        face_off(4);
        first->carry.health = second->carry.health = 1;
        arena_run(FIRE, 1);
        arena_run(STAND, wait);
        arena_run_pair(STAND, (struct command){.buttons = BUTTON_FIRE, .lag_ticks = 9}, 1);
        assert_scores(1, wait < 9);
    }
}

/* The ticks for which the aim follows one who sets off just as a tap has brought it onto them. */
static int ticks_followed(int lag_ticks)
{
    struct homing homing = {0};
    int followed = 0;
    face_off(5);
    first->lag_ticks = lag_ticks;
    first->facing = DEGREES(20);
    homing_cue(&homing, CUE_TAP, -1, SECOND);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        bool reached = tick > 0 && !homing.active;
        second->position.y += reached * arena.tuning.player.speed;
        struct outlook outlook = outlook_of(world, first, 60);
        int turn = homing_turn(&homing, &outlook, false, SECOND + tick * SECOND / TICKS_PER_SECOND);
        first->facing = (angle)(first->facing + turn);
        followed += reached && turn != 0;
    }
    return followed;
}

static void a_tap_stays_on_an_opponent_for_a_round_trip(void **state)
{
    (void)state;
    assert_int_equal(ticks_followed(0), 0);
    assert_in_range(ticks_followed(9), 8, 9);
}

static int turn_of_a_tap(void)
{
    struct homing homing = {0};
    struct outlook outlook = outlook_of(world, first, 60);
    homing_cue(&homing, CUE_TAP, -1, SECOND);
    return homing_turn(&homing, &outlook, false, SECOND);
}

static void aim_is_helped_toward_an_opponent_and_never_a_friend(void **state)
{
    (void)state;
    for (int friends = 0; friends < 2; friends++) {
        face_off(5);
        world->mode = friends ? MODE_COOP : MODE_DEATHMATCH;
        first->facing = DEGREES(20);
        assert_int_equal(turn_of_a_tap() < 0, !friends);
        first->facing = DEGREES(7);
        arena_run(PRESS(BUTTON_FIRE | BUTTON_ASSIST), 1);
        assert_int_equal(first->target, friends ? NOBODY : entity_of_seat(1));
        assert_int_equal(second->carry.health < 100, !friends);
    }
}

static void a_shot_finds_the_height_of_an_opponent(void **state)
{
    (void)state;
    arena_start("map:\n#######\n#>...<#\n#######\nend\nfloors:\n#######\n#02468#\n#######\nend\n"
                "ceilings:\n#######\n#kkkkk#\n#######\nend\n");
    arena_restart_deathmatch(2, 1);
    arena_run_pair(FIRE, FIRE, 1);
    assert_true(first->carry.health < 100 && second->carry.health < 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_weapon_kills_and_is_named_but_none_at_a_stroke),
        cmocka_unit_test(two_who_fire_together_fall_together),
        cmocka_unit_test(fury_and_a_vest_count_between_players),
        cmocka_unit_test(a_grenade_scores_for_a_dead_thrower_and_against_a_careless_one),
        cmocka_unit_test(a_barrel_scores_for_whoever_shot_it),
        cmocka_unit_test(fire_scores_for_whoever_lit_it_and_goes_out_with_a_death),
        cmocka_unit_test(a_newcomer_inherits_no_grenade_fire_or_barrel),
        cmocka_unit_test(a_shot_looks_back_by_its_lag_and_a_quarter_second_at_most),
        cmocka_unit_test(a_shot_never_looks_back_across_a_teleport_or_a_death),
        cmocka_unit_test(a_late_shot_also_finds_one_who_has_just_walked_into_it),
        cmocka_unit_test(help_reaches_wider_only_for_one_who_is_both_late_and_moving),
        cmocka_unit_test(the_fallen_fire_on_for_their_round_trip_and_no_longer),
        cmocka_unit_test(a_tap_stays_on_an_opponent_for_a_round_trip),
        cmocka_unit_test(aim_is_helped_toward_an_opponent_and_never_a_friend),
        cmocka_unit_test(a_shot_finds_the_height_of_an_opponent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
