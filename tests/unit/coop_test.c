/* A party that comes and goes, falls and gets up, and leaves a level together. */
#include "game/actor.h"
#include "game/damage.h"
#include "game/match/query.h"
#include "support/arena.h"
#include "support/strip.h"

enum { SECONDS = TICKS_PER_SECOND };

static struct world *const world = &arena.world;
static struct player *const first = &arena.world.players[0], *const second = first + 1;

/* Both join with nothing: the first on the start, and the second beside it. */
static void start_strip(const char *legend, const char *map, const char *floors)
{
    arena_start(strip_level(legend, map, floors, floors ? "kkkkkkkkkkkkkk" : NULL));
    struct world_setup setup =
        world_setup_match(MODE_COOP, &arena.level, &arena.tuning, SKILL_NORMAL, 1);
    setup.player_count = 2;
    world_start(world, setup);
    arena_run(STAND, 1);
    first->safe_ticks = second->safe_ticks = 0;
}

static void with_nobody_on_the_field_nothing_happens(void **state)
{
    (void)state;
    start_strip("", ".>....d.X", NULL);
    arena_until(STAND, EVENT_ENEMY_WIND_UP, 600);
    struct actor hound = world->actors[0];
    struct point place = first->position;
    int played = world_played_ticks(world);
    arena_run_pair(AWAY, AWAY, 600);
    arena_run_pair(AWAY, EMPTY, 600);
    assert_memory_equal(&world->actors[0], &hound, sizeof hound);
    assert_int_equal(world_played_ticks(world), played);
    arena_run_pair(EMPTY, EMPTY, 600);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    arena_run_pair(EMPTY, STAND, 1);
    assert_true(point_within(second->position, place, 2 * FIXED_ONE));
}

static void the_dead_wait_for_a_friend_who_is_away_but_not_for_one_who_has_left(void **state)
{
    (void)state;
    start_strip("", ".>....X", NULL);
    first->carry.health = 0;
    arena_run_pair(STAND, AWAY, 600);
    assert_true(world->outcome == OUTCOME_PLAYING && world->match.idle);
    arena_run_pair(STAND, EMPTY, 1);
    assert_int_equal(world->outcome, OUTCOME_DIED);
}

static void the_dead_can_give_up_only_while_nobody_is_there_to_help(void **state)
{
    (void)state;
    start_strip("", ".>........X", NULL);
    second->position = point_of_tile(9, 1);
    first->carry.health = 0;
    arena_run_pair(PRESS(BUTTON_USE), AWAY, SECONDS);
    arena_run_pair(PRESS(BUTTON_USE), STAND, 1);
    second->position = point_of_tile(9, 1);
    arena_run_pair(PRESS(BUTTON_USE), STAND, 5 * SECONDS);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    arena_run_pair(PRESS(BUTTON_USE), AWAY, 1);
    assert_int_equal(world->outcome, OUTCOME_DIED);
}

static int damage_done_by(int players, enum kind kind)
{
    struct command commands[WORLD_PLAYER_LIMIT] = {0};
    for (int seat = players; seat < WORLD_PLAYER_LIMIT; seat++)
        commands[seat] = AWAY;
    arena_tick(commands);
    struct actor *enemy = arena_find(kind);
    arena.tuning.bodies[kind].plating_percent = 0;
    enemy->health = 100000;
    for (int blow = 0; blow < 5000; blow++)
        damage_actor(world, enemy, (struct blow){.damage = 2, .attacker = entity_of_seat(0)});
    return 100000 - enemy->health;
}

static void enemies_are_a_match_for_as_many_as_are_there(void **state)
{
    (void)state;
    arena_start(strip_level("", ">........|.g.W.o.X", NULL, NULL));
    arena_restart_team(8, SKILL_NORMAL, 1);
    int alone = 0;
    for (int step = 0; step <= 8; step += 4) {
        int players = step == 4 ? 8 : 1;
        assert_near(damage_done_by(players, KIND_GUARD), 10000 / (1 + 0.35 * (players - 1)), 150);
        assert_near(damage_done_by(players, KIND_WARDEN), 10000 / (1 + 0.75 * (players - 1)), 150);
        assert_int_equal(damage_done_by(players, KIND_BARREL), 10000);
        int cooldown = actor_cooldown_ticks(world, arena_find(KIND_GUARD));
        alone = step == 0 ? cooldown : alone;
        assert_int_equal(cooldown, players == 8 ? alone * 100 / 170 : alone);
    }
}

static void each_takes_each_weapon_and_box_once(void **state)
{
    (void)state;
    start_strip("", ".>..3.e......X", NULL);
    arena_run(WALK, 2 * SECONDS);
    arena_run((struct command){.forward = -COMMAND_FULL}, 2 * SECONDS);
    assert_true(pickup_is_spent_for(world, first, arena_find(KIND_SHOTGUN)));
    arena_run_pair(STAND, WALK, 2 * SECONDS);
    assert_int_equal(first->carry.ammo[AMMO_SHELLS], 8 + 4);
    assert_memory_equal(&first->carry, &second->carry, sizeof first->carry);
    assert_int_equal(arena_count(KIND_SHOTGUN) + arena_count(KIND_SHELLS), 0);
}

static void a_late_joiner_appears_with_the_party_and_has_its_keys_and_weapons(void **state)
{
    (void)state;
    start_strip("", ">.3.r.|..........R.X", NULL);
    arena_run_pair(WALK, EMPTY, 4 * SECONDS);
    arena_run_pair(STAND, NEWCOMER, 1);
    assert_true(point_within(first->position, second->position, 2 * FIXED_ONE));
    assert_true(second->keys == 1 << LOCK_RED && second->safe_ticks > 0);
    assert_true(second->carry.weapons >> WEAPON_SHOTGUN & 1);
    assert_int_equal(second->carry.ammo[AMMO_SHELLS], 8);
}

static void a_friend_who_stands_by_revives(void **state)
{
    (void)state;
    start_strip("", ">.........X", NULL);
    second->position = point_of_tile(6, 1);
    second->carry.health = 0;
    second->carry.ammo[AMMO_SHELLS] = 5;
    arena_run(STAND, 5 * SECONDS);
    arena_place_player(5.5, 1.5, 0);
    arena_run(STAND, SECONDS);
    arena_place_player(1.5, 1.5, 0);
    arena_run(STAND, SECONDS / 2);
    arena_place_player(5.5, 1.5, 0);
    assert_int_equal(arena_until(STAND, EVENT_REVIVED, 600), 3 * SECONDS / 2);
    assert_true(player_is_present(second) && second->carry.health == 50);
    assert_true(second->carry.ammo[AMMO_SHELLS] == 5 && first->standing.revives == 1);
}

static void one_who_fell_in_lava_gets_up_out_of_it(void **state)
{
    (void)state;
    start_strip("~ = floor, lava 60\n", ".>~..X", NULL);
    second->position = point_of_tile(3, 1);
    arena_until(STAND, EVENT_REVIVED, 600);
    arena_run(STAND, 10 * SECONDS);
    assert_true(second->carry.health == 50 && second->standing.deaths == 1);
}

static void the_exit_waits_fifteen_seconds_or_until_all_are_there(void **state)
{
    (void)state;
    start_strip("", ".>..X", NULL);
    arena_until(WALK, EVENT_EXIT_REACHED, 600);
    assert_int_equal(arena_until(WALK, EVENT_EXIT, 9000), 15 * SECONDS - 1);
    assert_true(first->carry.score > 0 && second->carry.score == first->carry.score);

    start_strip("", ".>..X", NULL);
    arena_until(WALK, EVENT_EXIT_REACHED, 600);
    arena_run_pair(STAND, WALK, 2 * SECONDS);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

static void a_level_whose_exit_was_reached_is_won_and_the_dead_begin_the_next(void **state)
{
    (void)state;
    start_strip("", ".>.3X", NULL);
    arena_until(WALK, EVENT_EXIT_REACHED, 600);
    first->carry.health = second->carry.health = 0;
    arena_until(STAND, EVENT_EXIT, 1);
    struct world_setup setup =
        world_setup_match(MODE_COOP, &arena.level, &arena.tuning, SKILL_HARD, 1);
    setup.carries[0] = first->carry;
    world_start(world, setup);
    assert_true(player_is_standing(first) && first->carry.health >= 50);
    assert_true(first->carry.weapon == WEAPON_SHOTGUN && second->presence == PRESENCE_EMPTY);
}

#define WALLED_IN "area 8,1: channel past\narea 3,1: on past, height 8\n"

static void one_who_is_cut_off_is_warned_and_brought_to_the_party(void **state)
{
    (void)state;
    for (int fate = 0; fate < 3; fate++) {
        start_strip(WALLED_IN, "....>........X", NULL);
        second->position = point_of_tile(1, 1);
        arena_until(WALK, EVENT_CHANNEL, 600);
        second->carry.health = fate == 1 ? 0 : 100;
        struct command leader = fate == 2 ? EMPTY : STAND;
        assert_in_range(arena_until(leader, EVENT_CUT_OFF, 600), 1, 2 * SECONDS);
        assert_near(arena_until(leader, EVENT_TELEPORTED, 600), 3 * SECONDS, 1);
        assert_in_range(fixed_floor(second->position.x), 6, 9);
    }
}

static void nobody_is_moved_who_has_a_way_to_the_leader_or_from_them(void **state)
{
    (void)state;
    start_strip("", ".>...........X", "33330000000000");
    arena_run(WALK, 2 * SECONDS);
    arena_run(STAND, 10 * SECONDS);
    assert_int_equal(arena.counts[EVENT_CUT_OFF], 0);

    start_strip("1 = floor, teleport 2\n2 = floor\n", ".>.1#2...........X", NULL);
    arena_run_pair(STAND, WALK, 2 * SECONDS);
    arena_run(STAND, 10 * SECONDS);
    assert_true(arena.counts[EVENT_TELEPORTED] == 2 && arena.counts[EVENT_CUT_OFF] == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_nobody_on_the_field_nothing_happens),
        cmocka_unit_test(the_dead_wait_for_a_friend_who_is_away_but_not_for_one_who_has_left),
        cmocka_unit_test(the_dead_can_give_up_only_while_nobody_is_there_to_help),
        cmocka_unit_test(enemies_are_a_match_for_as_many_as_are_there),
        cmocka_unit_test(each_takes_each_weapon_and_box_once),
        cmocka_unit_test(a_late_joiner_appears_with_the_party_and_has_its_keys_and_weapons),
        cmocka_unit_test(a_friend_who_stands_by_revives),
        cmocka_unit_test(one_who_fell_in_lava_gets_up_out_of_it),
        cmocka_unit_test(the_exit_waits_fifteen_seconds_or_until_all_are_there),
        cmocka_unit_test(a_level_whose_exit_was_reached_is_won_and_the_dead_begin_the_next),
        cmocka_unit_test(one_who_is_cut_off_is_warned_and_brought_to_the_party),
        cmocka_unit_test(nobody_is_moved_who_has_a_way_to_the_leader_or_from_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
