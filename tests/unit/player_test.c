/* Walking, turning, doors, channels, pickups and the score. */
#include <math.h>

#include "support/arena.h"

static const char *const hall = "map:\n"
                                "############\n"
                                "#..........#\n"
                                "#>.........#\n"
                                "#..........#\n"
                                "#..........#\n"
                                "#..........X\n"
                                "############\n";

static const char *const doorway = "map:\n"
                                   "###########\n"
                                   "#...#.....#\n"
                                   "#>..|.....#\n"
                                   "#...#.....X\n"
                                   "###########\n";

static void a_second_takes_the_player_three_and_a_half_tiles_any_way(void **state)
{
    (void)state;
    const struct player *player = &arena_start(hall)->players[0];
    arena_run(WALK, 60);
    assert_near(tiles(player->position.x), 5, 0.01);
    assert_int_equal(arena.counts[EVENT_FOOTSTEP], 2);
    arena_run((struct command){.forward = COMMAND_FULL, .strafe = COMMAND_FULL}, 60);
    assert_near(tiles(player->position.x), 5 + 3.5 / sqrt(2), 0.01);
    assert_near(tiles(player->position.y), 2.5 + 3.5 / sqrt(2), 0.01);
}

static void a_wall_is_slid_along_without_catching(void **state)
{
    (void)state;
    const struct player *player = &arena_start(hall)->players[0];
    arena_place_player(1.5, 1.3, -30);
    arena_run(WALK, 120);
    assert_near(tiles(player->position.x), 1.5 + 7 * cos(M_PI / 6), 0.02);
    assert_near(tiles(player->position.y), 1.25, 0.001);
}

static void a_badly_aimed_walk_is_eased_through_a_door(void **state)
{
    (void)state;
    const struct player *player = &arena_start(doorway)->players[0];
    for (int tenths = -8; tenths <= 8; tenths++) {
        arena_restart(SKILL_NORMAL, 1);
        arena_place_player(1.5, 2.5 + tenths / 10.0, 0);
        arena_run(WALK, 100);
        assert_true(tiles(player->position.x) > 6);
    }
}

static void a_door_met_at_a_slant_opens_and_is_entered(void **state)
{
    (void)state;
    const struct player *player = &arena_start(doorway)->players[0];
    for (int degrees = -50; degrees <= 50; degrees += 5)
        for (int tenths = -4; tenths <= 4; tenths++) {
            /* Half a tile from the door's face, looking at a point on it. */
            arena_restart(SKILL_NORMAL, 1);
            arena_place_player(3.5, 2.5 + tenths / 10.0 - 0.5 * tan(degrees * M_PI / 180), degrees);
            arena_run(WALK, 70);
            assert_true(tiles(player->position.x) > 5);
        }
}

static void a_prop_blocks_and_is_walked_round(void **state)
{
    (void)state;
    const struct player *player =
        &arena_start("map:\n########\n#......#\n#>.I...#\n#......X\n########\n")->players[0];
    for (int tick = 0; tick < 90; tick++) {
        arena_run(WALK, 1);
        assert_true(tiles(point_distance(player->position, point_of_tile(3, 2))) > 0.53);
    }
    assert_true(tiles(player->position.x) > 5);
}

static void turns_are_capped_halved_by_the_scope_and_quick_on_request(void **state)
{
    (void)state;
    const struct player *player = &arena_start(hall)->players[0];
    arena_run(PRESS(BUTTON_QUICK_RIGHT), 1);
    assert_in_range(player->facing, 1, ANGLE_QUARTER / 4);
    arena_run(PRESS(BUTTON_QUICK_RIGHT), 1);
    arena_run(STAND, 20);
    assert_int_equal(player->facing, 2 * ANGLE_QUARTER);
    arena_place_player(2, 2, 0);
    arena_run((struct command){.turn = INT16_MAX}, 1);
    assert_int_equal(player->facing, arena.tuning.player.turn_limit);
    arena_place_player(2, 2, 0);
    arena_run(PRESS(BUTTON_SCOPE), 1);
    arena_run((struct command){.turn = 400}, 1);
    assert_int_equal(player->facing, 200);
}

static void a_door_shuts_after_a_while_but_never_on_the_player(void **state)
{
    (void)state;
    struct world *world = arena_start(doorway);
    arena_place_player(3.5, 2.5, 0);
    assert_ptr_equal(world_usable(world, world->players), level_tile(&arena.level, 4, 2));
    assert_false(world_sight(world, point_of_tile(3, 2), point_of_tile(6, 2)));
    assert_false(world->seen[2 * 11 + 6]);
    arena_run(PRESS(BUTTON_USE), 30);
    assert_true(world_sight(world, point_of_tile(3, 2), point_of_tile(6, 2)));
    assert_true(world->seen[2 * 11 + 6]);
    arena_place_player(3.8, 2.5, 0);
    arena_run(STAND, 600);
    assert_int_equal(world->doors[0].opening, FIXED_ONE);
    arena_place_player(3.5, 2.5, 0);
    arena_until(STAND, EVENT_DOOR_CLOSING, 300);
    arena_run(STAND, 30);
    assert_int_equal(world->doors[0].opening, 0);
}

static void a_lock_needs_its_key_and_says_so_once(void **state)
{
    (void)state;
    const struct world *world = arena_start("map:\n########\n#b.>.B.X\n########\n");
    arena_run(WALK, 200);
    assert_int_equal(arena.counts[EVENT_DOOR_LOCKED], 1);
    assert_int_equal(arena.last[EVENT_DOOR_LOCKED].lock, LOCK_BLUE);
    arena_until((struct command){.forward = -COMMAND_FULL}, EVENT_PICKED_UP, 100);
    arena_until(WALK, EVENT_EXIT, 200);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

static void a_secret_opens_only_when_used_and_counts_once(void **state)
{
    (void)state;
    const struct world *world = arena_start("map:\n######\nX.>?.#\n######\n");
    arena_run(WALK, 60);
    assert_int_equal(world->doors[0].opening, 0);
    arena_run(PRESS(BUTTON_USE), 600);
    assert_int_equal(world->doors[0].opening, FIXED_ONE);
    assert_int_equal(world->tally.secrets, 1);
    assert_int_equal(world->tally.secret_total, 1);
}

static void switches_zones_and_deaths_fire_channels(void **state)
{
    (void)state;
    const struct world *world = arena_start("1 = switch, channel a\n2 = door, channel a\n"
                                            "7 = door, channel b\n8 = door, channel c\n"
                                            "g = guard, channel c\nc = coin, channel c\n"
                                            "area 4,1: channel b, hint Onward.\n"
                                            "map:\n#############\n1<.2.7.g.c8.X\n#############\n");
    arena_make_harmless();
    arena_until(WALK, EVENT_SWITCH, 30);
    assert_int_equal(__builtin_popcount(world->channels), 1);
    arena_place_player(1.5, 1.5, 0);
    arena_until(WALK, EVENT_HINT, 100);
    assert_int_equal(__builtin_popcount(world->channels), 2);
    arena_until(PRESS(BUTTON_FIRE), EVENT_ACTOR_DIED, 200);
    assert_int_equal(__builtin_popcount(world->channels), 2);
    arena_until(WALK, EVENT_EXIT, 300);
    assert_int_equal(arena.counts[EVENT_CHANNEL], 3);
    assert_int_equal(arena.counts[EVENT_HINT], 1);
}

static void supplies_are_left_until_there_is_room_for_them(void **state)
{
    (void)state;
    struct carry *carry = &arena_start("map:\n#####\n#>+e#\n#X###\n")->players[0].carry;
    arena_place_player(3, 1.5, 0);
    arena_run(STAND, 1);
    assert_int_equal(arena.counts[EVENT_PICKED_UP], 0);
    carry->health = 50;
    carry->ammo[AMMO_SHELLS]--;
    arena_run(STAND, 1);
    assert_int_equal(carry->health, 80);
    assert_int_equal(carry->ammo[AMMO_SHELLS], arena.tuning.ammo[AMMO_SHELLS].limit);
    assert_int_equal(arena_count(KIND_HEALTH) + arena_count(KIND_SHELLS), 0);
}

static void the_exit_pays_for_health_time_and_secrets_once(void **state)
{
    (void)state;
    struct world *world = arena_start("map:\n#######\n#.?<c.X\n#######\n");
    for (enum skill skill = SKILL_EASY; skill <= SKILL_HARD; skill += 2) {
        int share = skill == SKILL_EASY ? 2 : 1;
        arena_restart(skill, 1);
        world->players[0].carry.health = 64;
        arena_run(PRESS(BUTTON_USE), 1);
        arena_place_player(4.9, 1.5, 0);
        arena_run(STAND, 42 * 60 - 2);
        arena_run(PRESS(BUTTON_USE), 50);
        assert_int_equal(world->ticks, 42 * 60);
        assert_int_equal(world->tally.time_bonus, 2580 / share);
        assert_int_equal(world->players[0].carry.score, (50 + 640 + 2580 + 400) / share);
    }
}

static void a_wild_carry_is_brought_within_the_rules(void **state)
{
    (void)state;
    struct world *world = arena_start(hall);
    struct carry wild = {INT32_MIN,          INT32_MAX, 77, -1, {-5, INT32_MAX, -5, 3, 3, -1},
                         .armour = INT32_MAX};
    struct world_setup setup = world_setup_solo(&arena.level, &arena.tuning, SKILL_HARD, 1);
    setup.carries[0] = wild;
    world_start(world, setup);
    struct carry tame = {1,
                         SCORE_LIMIT,
                         WEAPON_PISTOL,
                         127,
                         {0, arena.tuning.ammo[AMMO_SHELLS].limit, 0, 3, 3, 0},
                         .armour = arena.tuning.vest.limit};
    assert_memory_equal(&world->players[0].carry, &tame, sizeof tame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_takes_the_player_three_and_a_half_tiles_any_way),
        cmocka_unit_test(a_wall_is_slid_along_without_catching),
        cmocka_unit_test(a_badly_aimed_walk_is_eased_through_a_door),
        cmocka_unit_test(a_door_met_at_a_slant_opens_and_is_entered),
        cmocka_unit_test(a_prop_blocks_and_is_walked_round),
        cmocka_unit_test(turns_are_capped_halved_by_the_scope_and_quick_on_request),
        cmocka_unit_test(a_door_shuts_after_a_while_but_never_on_the_player),
        cmocka_unit_test(a_lock_needs_its_key_and_says_so_once),
        cmocka_unit_test(a_secret_opens_only_when_used_and_counts_once),
        cmocka_unit_test(switches_zones_and_deaths_fire_channels),
        cmocka_unit_test(supplies_are_left_until_there_is_room_for_them),
        cmocka_unit_test(the_exit_pays_for_health_time_and_secrets_once),
        cmocka_unit_test(a_wild_carry_is_brought_within_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
