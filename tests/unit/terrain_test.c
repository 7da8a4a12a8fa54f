/* Lifts, bars, hazards, teleporters, what channels change, and how enemies and bots take them. */
#include <stdlib.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/planner.h"
#include "support/arena.h"
#include "support/melee.h"
#include "support/strip.h"

#define SIEGE                                                                                      \
    "area 6,1: channel siege\narea 5,1 to 9,1: on siege, until won, shut, light 0\nchannel won: "  \
    "on siege, after 20\n"

static struct world *start_sample(void)
{
    static char text[4096];
    char *path = memory_format("%s/tests/fuzz/corpus/level/terrain",
                               getenv("srcdir") ? getenv("srcdir") : ".");
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    fclose(file);
    free(path);
    return arena_start(text);
}

static double east(int seat)
{
    return tiles(arena.world.players[seat].position.x);
}

static void a_lift_carries_its_rider_and_comes_back_for_the_next(void **state)
{
    (void)state;
    const struct world *world =
        arena_start(strip_level("_ = floor, lift 8\n", ">._....X", "...8888.", "ooooooo."));
    arena_run(WALK, 50);
    assert_near(east(0), 3.75, 0.02);
    arena_until(STAND, EVENT_FLOOR_MOVING, 120);
    assert_int_equal(arena_until(STAND, EVENT_FLOOR_STOPPED, 100), 49);
    assert_int_equal(world->players[0].height, FIXED_ONE);
    arena_run(WALK, 30);
    arena_run(STAND, 600);
    assert_int_equal(arena.counts[EVENT_FLOOR_MOVING], 1);
    arena_place_player(2.5, 1.5, 0);
    arena_until(STAND, EVENT_FLOOR_STOPPED, 120);
    assert_int_equal(ground_under(world, point_of_tile(3, 1)), 0);
}

static void bars_stop_walkers_and_not_shots(void **state)
{
    (void)state;
    arena_start(strip_level("", "X>.%.G", NULL, NULL));
    arena_until(WALK, EVENT_PLAYER_HURT, 600);
    assert_near(east(0), 3.75, 0.02);
    arena_until(PRESS(BUTTON_FIRE), EVENT_ACTOR_DIED, 300);
}

static void a_hazard_hurts_players_by_name_and_keeps_enemies_out(void **state)
{
    (void)state;
    const struct world *world =
        arena_start(strip_level("~ = floor, lava 10\n", "X>.~.d", NULL, NULL));
    arena_run(STAND, 600);
    assert_int_equal(arena.counts[EVENT_PLAYER_HURT], 0);
    assert_int_equal(arena.counts[EVENT_ENEMY_ALERT], 1);
    arena_start(strip_level("~ = floor, lava 10\n", "X>.~.", NULL, NULL));
    arena_place_player(4.5, 1.5, 0);
    assert_int_equal(arena_until(STAND, EVENT_PLAYER_DIED, 600), 1 + 9 * 30);
    assert_int_equal(arena.last[EVENT_PLAYER_DIED].kind, KIND_LAVA);
    assert_int_equal(world->outcome, OUTCOME_DIED);
}

static void enemies_take_small_drops_only_and_a_marksman_none(void **state)
{
    (void)state;
    static const struct {
        const char *map, *floors;
        enum kind kind;
        bool comes;
    } cases[] = {{"X>.....d", "......44", KIND_HOUND, true},
                 {"X>.....d", "......55", KIND_HOUND, false},
                 {"X>....m.", ".....244", KIND_MARKSMAN, false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct world *world =
            arena_start(strip_level("", cases[i].map, cases[i].floors, "oooooooo"));
        struct actor *enemy = arena_find(cases[i].kind);
        flood_fill(world, world_tile_at(world, world->players[0].position));
        assert_int_equal(flood_steps(&world->flood, enemy->mind.from) != FLOOD_UNREACHED, i != 1);
        assert_int_equal(
            planner_find_route(world, enemy, world_tile_at(world, world->players[0].position)),
            cases[i].comes);
        fixed height = enemy->height;
        arena_make_harmless();
        arena_run(STAND, 1200);
        assert_int_equal(enemy->height, cases[i].comes ? 0 : height);
    }
}

static void a_teleporter_is_not_blocked_and_does_not_bounce(void **state)
{
    (void)state;
    const struct world *world = arena_start(strip_level(
        "1 = floor, teleport 2\n2 = floor, teleport 1, facing west\n", ".>1#X...2", NULL, NULL));
    arena_restart_team(2, SKILL_NORMAL, 1);
    arena_until(WALK, EVENT_TELEPORTED, 60);
    arena_run(STAND, 60);
    assert_near(east(0), 9.5, 0.001);
    assert_int_equal(world->players[0].facing, 2 * ANGLE_QUARTER);
    for (int tick = 0; tick < 60 && east(1) < 5; tick++)
        arena_tick((struct command[]){STAND, WALK});
    assert_near(east(1), 8.5, 0.001);
}

static void a_siege_holds_those_inside_and_lets_a_friend_in(void **state)
{
    (void)state;
    struct world *world = arena_start(strip_level(SIEGE, ".>.|.....|.X", NULL, NULL));
    arena_restart_team(2, SKILL_NORMAL, 1);
    arena_run(WALK, 400);
    assert_near(east(0), 9.75, 0.02);
    assert_int_equal(world->doors[0].opening + world->doors[1].opening, 0);
    assert_int_equal(ground_light(world, 14 + 6), 0);
    assert_true(ground_light(world, 14 + 2) > 0);
    for (int tick = 0; tick < 150; tick++)
        arena_tick((struct command[]){STAND, WALK});
    assert_true(east(1) > 5);
    arena_until(WALK, EVENT_EXIT_REACHED, 20 * TICKS_PER_SECOND);
    assert_true(world->ticks > 20 * TICKS_PER_SECOND && ground_light(world, 14 + 6) > 0);
}

static void a_door_never_shuts_on_somebody(void **state)
{
    (void)state;
    struct world *world = arena_start(strip_level(SIEGE, ".>.|.....|.X", NULL, NULL));
    while (east(0) < 4.5)
        arena_run(WALK, 1);
    channel_fire(world, 1);
    arena_run(STAND, 600);
    assert_int_equal(world->doors[0].opening, FIXED_ONE);
}

static void a_channel_brings_enemies_on_time_and_they_count(void **state)
{
    (void)state;
    const struct world *world =
        arena_start(strip_level("area 1,1: channel a\nchannel b: on a, after 2\nk = guard, on b, "
                                "channel c\n2 = door, channel c\n",
                                ">...k2.X", NULL, NULL));
    assert_null(arena_find(KIND_GUARD));
    assert_int_equal(world->tally.kill_total, 1);
    assert_in_range(arena_until(STAND, EVENT_SUMMONED, 200), 120, 122);
    arena_until(PRESS(BUTTON_FIRE), EVENT_DOOR_OPENING, 300);
    assert_int_equal(world->tally.kills, 1);
}

static void a_sentry_can_be_crept_up_on_and_an_ambush_cannot(void **state)
{
    (void)state;
    static const char *const legends[] = {"q = guard, sentry, facing east\n",
                                          "q = guard, ambush, facing east\n"};
    for (int i = 0; i < 2; i++) {
        arena_start(strip_level(legends[i], ">...q..X", NULL, NULL));
        arena_run(WALK, 90);
        assert_int_equal(arena.counts[EVENT_ENEMY_ALERT], i);
    }
}

static void the_bots_win_the_sample(void **state)
{
    (void)state;
    const struct world *world = start_sample();
    for (int seed = 0; seed < 20; seed++) {
        struct bot *bot = bot_create(seed % 2 ? BOT_HANDS : BOT_DIRECT, seed);
        arena_restart(SKILL_EASY, seed);
        while (world->outcome == OUTCOME_PLAYING && world->ticks < 300 * TICKS_PER_SECOND)
            arena_run(bot_command(bot, world, 0), 1);
        bot_free(bot);
        assert_int_equal(world->outcome, OUTCOME_EXITED);
        assert_true(arena.counts[EVENT_TELEPORTED] && arena.counts[EVENT_SUMMONED] == 2);
    }
}

static void the_bot_takes_a_teleporter_that_fires_a_channel(void **state)
{
    (void)state;
    const struct world *world =
        arena_start(strip_level("1 = floor, teleport 2\n2 = floor\n3 = door, channel gate\n"
                                "area 3,1: channel gate\n",
                                ">.1#2.3.X", NULL, NULL));
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < 30 * TICKS_PER_SECOND)
        arena_run(bot_command(bot, world, 0), 1);
    bot_free(bot);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

static void a_team_at_random_breaks_nothing(void **state)
{
    (void)state;
    struct world *world = start_sample();
    for (int seed = 0; seed < 20; seed++) {
        struct random random = random_start(seed, 0);
        arena_restart_team(1 + seed % 8, SKILL_EASY, seed);
        assert_string_equal(melee_play(world, &random, 3000), "");
        channel_fire(world, 1 + seed % 5);
        assert_string_equal(melee_play(world, &random, 3000), "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lift_carries_its_rider_and_comes_back_for_the_next),
        cmocka_unit_test(bars_stop_walkers_and_not_shots),
        cmocka_unit_test(a_hazard_hurts_players_by_name_and_keeps_enemies_out),
        cmocka_unit_test(enemies_take_small_drops_only_and_a_marksman_none),
        cmocka_unit_test(a_teleporter_is_not_blocked_and_does_not_bounce),
        cmocka_unit_test(a_siege_holds_those_inside_and_lets_a_friend_in),
        cmocka_unit_test(a_door_never_shuts_on_somebody),
        cmocka_unit_test(a_channel_brings_enemies_on_time_and_they_count),
        cmocka_unit_test(a_sentry_can_be_crept_up_on_and_an_ambush_cannot),
        cmocka_unit_test(the_bots_win_the_sample),
        cmocka_unit_test(the_bot_takes_a_teleporter_that_fires_a_channel),
        cmocka_unit_test(a_team_at_random_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
