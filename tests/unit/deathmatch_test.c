/* The course of a deathmatch: seats, respawns, pickups, its level and its end. */
#include <stdlib.h>

#include "base/util.h"
#include "game/ground.h"
#include "game/match/query.h"
#include "support/arena.h"
#include "support/strip.h"

enum { SECONDS = TICKS_PER_SECOND };

static struct world *const world = &arena.world;
static struct player *const first = &arena.world.players[0], *const second = first + 1;

static void start_strip(const char *legend, const char *map, int players)
{
    arena_start(strip_level(legend, map, NULL, NULL));
    arena_restart_deathmatch(players, 1);
}

static void the_dead_are_back_on_a_press_after_two_seconds_or_else_after_ten(void **state)
{
    (void)state;
    start_strip("", ">......<", 2);
    first->carry = (struct carry){.score = -2, .weapons = 0xF, .armour = 50};
    assert_int_equal(arena_until(PRESS(BUTTON_USE), EVENT_RESPAWNED, 900), 2 * SECONDS);
    assert_true(first->carry.health == 100 && first->carry.score == -2);
    assert_true(first->carry.weapons == 0x3 && first->carry.armour == 0);
    first->carry.health = 0;
    assert_int_equal(arena_until(WALK, EVENT_RESPAWNED, 900), 10 * SECONDS);
}

static void a_respawn_is_on_any_of_the_farther_half_of_the_free_starts(void **state)
{
    (void)state;
    int used = 0;
    start_strip("", ">.>.>.>.>.>.>", 2);
    for (int death = 0; death < 40; death++) {
        second->position = point_of_tile(1, 1);
        first->carry.health = 0;
        arena_until(PRESS(BUTTON_USE), EVENT_RESPAWNED, 900);
        used |= 1 << fixed_floor(first->position.x);
    }
    assert_int_equal(used, 1 << 9 | 1 << 11 | 1 << 13);
}

static void eight_fit_a_level_of_two_starts(void **state)
{
    (void)state;
    start_strip("", "..>.....<..", 8);
    for (int seat = 0; seat < 8; seat++)
        for (int other = 0; other < seat; other++)
            assert_false(point_within(world->players[seat].position, world->players[other].position,
                                      FIXED_ONE));
}

static void a_level_of_one_start_gets_more_where_players_can_meet(void **state)
{
    (void)state;
    start_strip("", ">.|...?..X", 2);
    int used = 0;
    for (int index = 0; index < world->start_count; index++) {
        used |= 1 << world->starts[index].x;
        assert_int_equal(world->starts[index].facing, index ? DEGREES(180) : 0);
    }
    assert_int_equal(used, 1 << 1 | 1 << 2 | 1 << 4 | 1 << 5 | 1 << 6);

    start_strip("area 4,1 to 6,1: channel a\narea 4,1 to 6,1: on a, shut\n", ">.|...X", 2);
    assert_int_equal(world->start_count, 2);

    start_strip("", ">............................X", 2);
    assert_int_equal(world->start_count, 16);
    assert_int_equal(world->starts[15].x, 29);
    assert_false(point_within(first->position, second->position, 10 * FIXED_ONE));
}

static void respawn_first_under_fire(void)
{
    start_strip("", ">......<", 2);
    first->carry.health = 0;
    arena_until(PRESS(BUTTON_FIRE), EVENT_RESPAWNED, 900);
}

static void a_respawn_is_safe_for_two_seconds_or_until_an_attack(void **state)
{
    (void)state;
    respawn_first_under_fire();
    arena_run_pair(PRESS(BUTTON_FIRE), PRESS(BUTTON_FIRE), 20);
    arena_run_pair(STAND, PRESS(BUTTON_FIRE), 2 * SECONDS - 21);
    assert_true(first->carry.health == 100 && arena.counts[EVENT_DEFLECTED] > 0);
    arena_run(STAND, 1);
    assert_int_equal(first->safe_ticks, 0);
    for (int i = 0; i < 2; i++) {
        respawn_first_under_fire();
        arena_run_pair(PRESS(i ? BUTTON_GRENADE : BUTTON_FIRE), PRESS(BUTTON_FIRE), SECONDS);
        assert_true(first->carry.health < 100);
    }
}

static void pickups_come_back_each_in_its_time(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        int seconds;
    } cases[] = {{">..3....<", 5},
                 {">..+....<", 20},
                 {">..e....<", 20},
                 {">..]....<", 30},
                 {">..Q....<", 60}};
    for (int i = 0; i < COUNT(cases); i++) {
        start_strip("", cases[i].map, 1);
        first->carry.health = 10;
        arena_place_player(4.5, 1.5, 0);
        arena_until(STAND, EVENT_PICKED_UP, 1);
        arena_place_player(1.5, 1.5, 0);
        assert_int_equal(actor_restock_ticks(world, world->actors), cases[i].seconds * SECONDS - 1);
        assert_int_equal(arena_until(STAND, EVENT_RESTOCKED, 9000), cases[i].seconds * SECONDS - 1);
        arena_until(WALK, EVENT_PICKED_UP, 2 * SECONDS);
    }
}

static void a_barrel_comes_back_once_its_place_is_free(void **state)
{
    (void)state;
    start_strip("", ">....o.<", 1);
    arena_place_player(1.5, 1.5, 0);
    arena_until(PRESS(BUTTON_FIRE), EVENT_EXPLOSION, 60);
    arena_place_player(6.5, 1.5, 0);
    arena_run(STAND, 40 * SECONDS);
    assert_int_equal(arena_count(KIND_BARREL), 0);
    arena_place_player(1.5, 1.5, 0);
    arena_until(STAND, EVENT_RESTOCKED, 1);
    arena_until(PRESS(BUTTON_FIRE), EVENT_EXPLOSION, 60);
}

static void it_ends_at_fifteen_and_equal_scores_share_a_place(void **state)
{
    (void)state;
    start_strip("", ">......<", 2);
    first->carry.score = second->carry.score = 14;
    first->carry.health = second->carry.health = 1;
    arena_run_pair(PRESS(BUTTON_FIRE), PRESS(BUTTON_FIRE), 1);
    assert_int_equal(world->outcome, OUTCOME_DECIDED);
    assert_true(player_place(world, first) == 1 && player_place(world, second) == 1);
}

static void it_ends_after_six_minutes_in_which_anybody_played(void **state)
{
    (void)state;
    start_strip("", ">......<", 2);
    first->carry.score = -1;
    arena_run_pair(AWAY, EMPTY, 600);
    arena_run_pair(STAND, EMPTY, 360 * SECONDS - 1);
    assert_true(world->outcome == OUTCOME_PLAYING && deathmatch_ticks_left(world) == 1);
    arena_run_pair(STAND, EMPTY, 1);
    assert_true(world->outcome == OUTCOME_DECIDED && player_place(world, first) == 1);
}

static void one_who_is_away_is_not_there_but_keeps_their_place(void **state)
{
    (void)state;
    start_strip("", ">......<", 2);
    second->carry.score = 7;
    second->carry.health = 40;
    arena_run_pair(PRESS(BUTTON_FIRE), AWAY, 60);
    assert_true(arena.counts[EVENT_LEFT] == 1 && arena.last[EVENT_LEFT].amount == 1);
    arena_run(STAND, 1);
    assert_true(second->carry.score == 7 && second->carry.health == 40 && second->safe_ticks > 0);
    arena_run_pair(STAND, NEWCOMER, 1);
    assert_true(second->carry.score == 0 && second->carry.health == 100);
    assert_true(arena.counts[EVENT_LEFT] == 2 && arena.counts[EVENT_JOINED] == 2);
}

static void opponents_block_each_other_and_lava_costs_a_point(void **state)
{
    (void)state;
    start_strip("~ = floor, lava 60\n", ">...<~", 2);
    arena_run_pair(WALK, WALK, 60);
    assert_near(tiles(abs(first->position.x - second->position.x)), 0.5, 0.02);
    arena_place_player(6.5, 1.5, 0);
    arena_until(STAND, EVENT_PLAYER_DIED, 60);
    assert_true(first->carry.score == -1 && second->carry.score == 0);
}

static void a_level_is_left_open_and_empty_and_has_no_way_out(void **state)
{
    (void)state;
    start_strip("1 = door, channel gate\n2 = guard, channel gate\n"
                "area 11,1: channel trap\narea 10,1 to 12,1: on trap, until gate, shut\n"
                "area 14,1: on gate, height 2\n",
                "><r$nR.21...|..X", 1);
    assert_int_equal(world->actor_count, 0);
    assert_int_equal(ground_under(world, point_of_tile(14, 1)), 2 * EIGHTH);
    arena_place_player(1.5, 1.5, 0);
    arena_run((struct command){.forward = COMMAND_FULL, .buttons = BUTTON_USE}, 10 * SECONDS);
    assert_near(tiles(first->position.x), 15.75, 0.02);
    assert_true(world->outcome == OUTCOME_PLAYING && first->carry.score == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_are_back_on_a_press_after_two_seconds_or_else_after_ten),
        cmocka_unit_test(a_respawn_is_on_any_of_the_farther_half_of_the_free_starts),
        cmocka_unit_test(eight_fit_a_level_of_two_starts),
        cmocka_unit_test(a_level_of_one_start_gets_more_where_players_can_meet),
        cmocka_unit_test(a_respawn_is_safe_for_two_seconds_or_until_an_attack),
        cmocka_unit_test(pickups_come_back_each_in_its_time),
        cmocka_unit_test(a_barrel_comes_back_once_its_place_is_free),
        cmocka_unit_test(it_ends_at_fifteen_and_equal_scores_share_a_place),
        cmocka_unit_test(it_ends_after_six_minutes_in_which_anybody_played),
        cmocka_unit_test(one_who_is_away_is_not_there_but_keeps_their_place),
        cmocka_unit_test(opponents_block_each_other_and_lava_costs_a_point),
        cmocka_unit_test(a_level_is_left_open_and_empty_and_has_no_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
