/* Sight, shots and falls among heights, against figures worked by hand and by brute force. */
#include <math.h>

#include "content/level/reader.h"
#include "game/blast.h"
#include "game/ground.h"
#include "game/sight.h"
#include "support/arena.h"
#include "support/strip.h"

enum { SIDE = 10, SAMPLES = 4000 };

static struct world *start_strip(const char *map, const char *floors, const char *ceilings)
{
    return arena_start(strip_level("", map, floors, ceilings));
}

static struct world *start_rough(struct random *random)
{
    struct world *world =
        arena_start("map:\n##########\n#>.......X\n#........#\n#........#\n#........#\n"
                    "#........#\n#........#\n#........#\n#........#\n##########\n");
    arena.level.has_terrain = true;
    for (struct tile *tile = arena.level.tiles; tile < arena.level.tiles + SIDE * SIDE; tile++) {
        tile->floor_height =
            (uint8_t)(random_chance(random, 40) ? random_between(random, 0, 8) : 2);
        tile->ceiling_height =
            (uint8_t)(random_chance(random, 40) ? tile->floor_height + random_between(random, 6, 9)
                                                : 16);
    }
    world->players[0].dead_ticks = 1;
    return world;
}

static struct point any_point(struct random *random)
{
    fixed x = random_between(random, FIXED_ONE, (SIDE - 1) * FIXED_ONE - 1);
    return (struct point){x, random_between(random, FIXED_ONE, (SIDE - 1) * FIXED_ONE - 1)};
}

/* The share of a line in space that is flown before it comes within `margin` of the ground. */
static double march(struct point a, double from_z, struct point b, double to_z, double margin)
{
    for (int i = 0; i <= SAMPLES; i++) {
        double t = (double)i / SAMPLES, z = from_z + (to_z - from_z) * t;
        const struct tile *tile = level_tile(&arena.level, (int)(tiles(a.x) + tiles(b.x - a.x) * t),
                                             (int)(tiles(a.y) + tiles(b.y - a.y) * t));
        if (z < tile->floor_height / 8.0 + margin || z > tile->ceiling_height / 8.0 - margin)
            return t;
    }
    return 2;
}

static bool some_line_is_clear(struct point a, struct point b, double margin)
{
    double eye = tiles(ground_under(&arena.world, a)) + 0.5,
           feet = tiles(ground_under(&arena.world, b));
    for (int part = 30; part >= 0; part--)
        if (march(a, eye, b, feet + 0.75 * part / 30, margin) > 1)
            return true;
    return false;
}

static void sight_agrees_with_marching_along_many_lines(void **state)
{
    (void)state;
    struct random random = random_start(1, 0);
    int seen = 0, hidden = 0;
    for (int round = 0; round < 20; round++) {
        const struct world *world = start_rough(&random);
        for (int i = 0; i < 50; i++) {
            struct point a = any_point(&random), b = any_point(&random);
            bool sees = world_sight(world, a, b);
            assert_int_equal(sees, some_line_is_clear(a, b, sees ? -0.02 : 0.02));
            seen += sees;
            hidden += !sees;
        }
    }
    assert_true(seen > 200 && hidden > 200);
}

static void a_shot_ends_where_a_march_does(void **state)
{
    (void)state;
    struct random random = random_start(2, 0);
    int stopped = 0;
    for (int round = 0; round < 20; round++) {
        const struct world *world = start_rough(&random);
        for (int i = 0; i < 50; i++) {
            struct point a = any_point(&random), b = any_point(&random);
            struct shot shot = {a,
                                point_toward(a, b, FIXED_ONE),
                                ground_under(world, a) + EYE_LEVEL,
                                random_between(&random, -FIXED_ONE / 4, FIXED_ONE / 4),
                                point_distance(a, b),
                                NOBODY};
            double z = tiles(shot.height), length = tiles(shot.length),
                   end = z + tiles(shot.slope) * length;
            struct impact hit = beam_shoot(world, &shot);
            assert_near(tiles(hit.distance), fmin(march(a, z, b, end, 0), 1) * length, 0.01);
            stopped += hit.stopped;
        }
    }
    assert_in_range(stopped, 200, 800);
}

/* From 4 eighths up at x = 1.5, past an edge 5 high at x = 3, a line is 8 high at x = 7.5. */
static void an_edge_hides_what_similar_triangles_say(void **state)
{
    (void)state;
    const struct world *world = start_strip("........>X", "..5...4...", "kkkkkkkkk.");
    struct aperture body = aperture_of_body(4 * EIGHTH);
    assert_true(sight_through(world, point_of_tile(1, 1), EYE_LEVEL, point_of_tile(7, 1), &body));
    assert_int_equal(body.low, 8 * EIGHTH);
    assert_int_equal(body.high, 10 * EIGHTH);
    assert_false(world_sight(world, point_of_tile(1, 1), point_of_tile(8, 1)));
}

static void a_walker_steps_up_two_and_needs_headroom(void **state)
{
    (void)state;
    static const struct {
        const char *floors, *ceilings;
        double end;
    } cases[] = {{"..2466.", "kkkkkk.", 6.75},
                 {"..2555.", "kkkkkk.", 3.75},
                 {".......", "886888.", 6.75},
                 {".......", "885888.", 2.75},
                 {"..2222.", "87kkkk.", 2.75}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const struct world *world = start_strip(">X", NULL, NULL);
        const char *text = strip_level("", ">.....#", cases[i].floors, cases[i].ceilings);
        struct problem problem;
        assert_true(level_load((struct source){"t", text, strlen(text)}, &arena.level, &problem));
        arena_restart(SKILL_NORMAL, 1);
        for (int tick = 0; tick < 200; tick++) {
            fixed eye = player_eye_height(world->players);
            arena_run(WALK, 1);
            assert_in_range(player_eye_height(world->players) - eye, 0, EIGHTH / 2);
        }
        assert_near(tiles(world->players[0].position.x), cases[i].end, 0.02);
        assert_int_equal(player_eye_height(world->players),
                         ground_under(world, world->players[0].position) + EYE_LEVEL);
    }
}

/* Two tiles take the root of 2 x 2 / 9.8 seconds, which is 38.3 ticks. */
static void a_drop_is_a_fall(void **state)
{
    (void)state;
    const struct world *world = start_strip(">....X", "g.....", "oooooo");
    arena_place_player(2.01, 1.5, 0);
    assert_int_equal(arena_until(STAND, EVENT_LANDED, 60), 39);
    assert_int_equal(world->players[0].height, 0);
    assert_true(tiles(world->players[0].position.x) > 2.24);
}

static void shots_find_their_own_height_both_ways(void **state)
{
    (void)state;
    static const char *const floors[] = {"........9..", ".c.........", "....3......"};
    for (int i = 0; i < 3; i++) {
        arena_start(
            strip_level("S = guard, stay, ambush\n", "X>......S.X", floors[i], "ooooooooooo"));
        arena_until(STAND, EVENT_PLAYER_HURT, 600);
        arena_until(PRESS(BUTTON_FIRE), EVENT_ACTOR_DIED, 300);
        assert_int_equal(arena.counts[EVENT_WALL_HIT], 0);
    }
}

static void a_bite_and_a_knife_do_not_reach_up_a_ledge(void **state)
{
    (void)state;
    struct world *world = start_strip("X>dX", ".6..", "oooo");
    arena_place_player(2.8, 1.5, 0);
    world->players[0].carry.weapon = WEAPON_KNIFE;
    arena_run(PRESS(BUTTON_FIRE | BUTTON_ASSIST), 300);
    assert_int_equal(arena.counts[EVENT_PLAYER_HURT] + arena.counts[EVENT_ACTOR_HURT], 0);
    assert_int_not_equal(arena_find(KIND_HOUND)->mind.state, STATE_IDLE);
}

/* One tile away and 0.75 above the head is 1.25 off: half the radius, and so half of 60. */
static void a_blast_fades_with_height_too(void **state)
{
    (void)state;
    struct world *world = start_strip("X>..", "....", "oooo");
    struct actor charge = {.position = point_of_tile(3, 1), .height = 12 * EIGHTH};
    blast_burst(world, &arena.tuning.grenade.blast, &charge, KIND_GRENADE, entity_of_seat(0));
    assert_int_equal(world->players[0].carry.health, 70);
}

static void a_grenade_lands_on_a_ledge_or_comes_back_off_it(void **state)
{
    (void)state;
    static const char *const floors[] = {"...44444", "...ccccc"};
    for (int i = 0; i < 2; i++) {
        start_strip("X>......", floors[i], "oooooooo");
        arena_run(PRESS(BUTTON_GRENADE), 1);
        arena_until(STAND, EVENT_EXPLOSION, 200);
        assert_near(tiles(arena.last[EVENT_EXPLOSION].height), i ? 0 : 0.5, 0.001);
        assert_int_equal(tiles(arena.last[EVENT_EXPLOSION].position.x) > 4, !i);
    }
}

static void a_floor_up_to_its_ceiling_stops_sound_and_the_map(void **state)
{
    (void)state;
    for (int shut = 0; shut < 2; shut++) {
        const struct world *world = arena_start(
            strip_level("q = guard, sentry, facing east\n1 = floor, teleport 2\n2 = floor\n",
                        "X1<..q.2X", shut ? "...8....." : "...7.....", "888888888"));
        assert_int_equal(world->seen[11 + 5], !shut);
        arena_run(PRESS(BUTTON_FIRE), 30);
        assert_int_equal(arena.counts[EVENT_ENEMY_ALERT], !shut);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_agrees_with_marching_along_many_lines),
        cmocka_unit_test(a_shot_ends_where_a_march_does),
        cmocka_unit_test(an_edge_hides_what_similar_triangles_say),
        cmocka_unit_test(a_walker_steps_up_two_and_needs_headroom),
        cmocka_unit_test(a_drop_is_a_fall),
        cmocka_unit_test(shots_find_their_own_height_both_ways),
        cmocka_unit_test(a_bite_and_a_knife_do_not_reach_up_a_ledge),
        cmocka_unit_test(a_blast_fades_with_height_too),
        cmocka_unit_test(a_grenade_lands_on_a_ledge_or_comes_back_off_it),
        cmocka_unit_test(a_floor_up_to_its_ceiling_stops_sound_and_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
