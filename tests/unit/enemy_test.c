/* The four states, each kind's tactics, and getting about. */
#include <stdlib.h>

#include "base/memory.h"
#include "game/damage.h"
#include "game/door.h"
#include "game/foe.h"
#include "support/arena.h"

/* Starts with one enemy, five tiles east of the player in a large room. */
static struct actor *face(char symbol)
{
    char *text = memory_format("map:\n################\n#..............#\n#..............#\n"
                               "#..............#\n#..>....%c......#\n#..............#\n"
                               "#..............#\n#..............X\n################\n",
                               symbol);
    arena_start(text);
    free(text);
    return &arena.world.actors[0];
}

static double distance_to(const struct actor *actor)
{
    return tiles(point_distance(actor->position, arena.world.players[0].position));
}

static void run_until_state(const struct actor *actor, enum mind_state state, int limit)
{
    for (int tick = 0; actor->mind.state != (int)state; tick++) {
        assert_in_range(tick, 0, limit);
        arena_run(STAND, 1);
    }
}

static void an_idle_guard_patrols_slowly_near_his_post(void **state)
{
    (void)state;
    arena_start(
        "map:\n##############\n#>|..........#\n#.#.....g....#\n#.#..........X\n##############\n");
    const struct actor *guard = arena_find(KIND_GUARD);
    double walked = 0;
    for (int tick = 0; tick < 3600; tick++) {
        struct point before = guard->position;
        arena_run(STAND, 1);
        walked += tiles(point_distance(before, guard->position));
        assert_true(point_within(guard->position, point_of_tile(8, 2), 3 * FIXED_ONE));
    }
    assert_int_equal(guard->mind.state, STATE_IDLE);
    assert_in_range(walked, 5, 0.6 * 60);
}

static void sight_leads_through_alert_and_chase_to_an_attack(void **state)
{
    (void)state;
    struct actor *guard = face('g');
    guard->facing = 0;
    guard->mind.pause_ticks = 1000;
    arena_run(STAND, 100);
    assert_int_equal(guard->mind.state, STATE_IDLE);
    guard->facing = ANGLE_QUARTER;
    run_until_state(guard, STATE_ALERT, 8);
    run_until_state(guard, STATE_CHASE, 30);
    assert_int_equal(guard->facing, 2 * ANGLE_QUARTER);
    run_until_state(guard, STATE_ATTACK, 10);
    arena_until(STAND, EVENT_PLAYER_HURT, 600);
    assert_int_equal(arena.last[EVENT_PLAYER_HURT].kind, KIND_GUARD);
    arena_until(STAND, EVENT_PLAYER_DIED, 6000);
    assert_near(distance_to(guard), 2.5, 0.6);
}

static void sound_goes_round_corners_and_through_open_doors_only(void **state)
{
    (void)state;
    struct world *world =
        arena_start("map:\n#########\n#<..|...#\n#...###.#\n#X###Gg.#\n#########\n");
    arena.tuning.enemies.patrol_range = 0;
    const struct actor *ambusher = &world->actors[0], *listener = &world->actors[1];
    arena_run(PRESS(BUTTON_FIRE), 30);
    assert_int_equal(listener->mind.state, STATE_IDLE);
    door_open(world, 1 * 9 + 4);
    arena_run((struct command){.weapon = 1}, 30);
    arena_run(PRESS(BUTTON_FIRE), 1);
    arena_run((struct command){.weapon = 2}, 30);
    assert_int_equal(listener->mind.state, STATE_IDLE);
    arena_run(PRESS(BUTTON_FIRE), 1);
    assert_int_equal(listener->mind.state, STATE_ALERT);
    assert_int_equal(ambusher->mind.state, STATE_IDLE);
    run_until_state(listener, STATE_CHASE, 300);
}

static void one_who_loses_the_player_looks_at_the_last_place_and_gives_up(void **state)
{
    (void)state;
    arena_start("map:\n###########\n#.?>.....G#\n#######X###\n");
    const struct actor *guard = arena_find(KIND_GUARD);
    arena.tuning.enemies.tracking_ticks = 0;
    run_until_state(guard, STATE_CHASE, 60);
    arena_place_player(1.5, 1.5, 0);
    run_until_state(guard, STATE_IDLE, 600);
    assert_int_equal(fixed_floor(guard->position.x), 3);
}

static void every_attack_is_wound_up_and_followed_by_a_rest(void **state)
{
    (void)state;
    for (const char *symbol = "GSDHMW"; *symbol; symbol++) {
        const struct actor *enemy = face(*symbol);
        arena_make_harmless();
        arena.tuning.tactics[enemy->kind].rota[0] = SPECIAL_NONE;
        arena_until(STAND, EVENT_ENEMY_WIND_UP, 300);
        assert_int_equal(enemy->pose, POSE_WIND_UP);
        assert_true(arena_until(STAND, EVENT_ENEMY_ATTACK, 120) >= 27);
        assert_true(arena_until(STAND, EVENT_ENEMY_WIND_UP, 300) >= 30);
    }
}

static void a_shot_flies_at_six_and_can_be_dodged(void **state)
{
    (void)state;
    face('G');
    arena.tuning.tactics[KIND_GUARD].scatter = 0;
    arena_until(STAND, EVENT_ENEMY_ATTACK, 120);
    double gap = distance_to(arena_find(KIND_SHOT)) - 0.25;
    assert_near(arena_until(STAND, EVENT_PLAYER_HURT, 60), gap * 10, 1.01);
    arena_until(STAND, EVENT_ENEMY_ATTACK, 200);
    arena_run((struct command){.strafe = COMMAND_FULL}, 10);
    arena_until(STAND, EVENT_WALL_HIT, 120);
    assert_int_equal(arena.counts[EVENT_PLAYER_HURT], 1);
}

static void a_hound_bites_only_one_who_stays(void **state)
{
    (void)state;
    face('D');
    arena_until(STAND, EVENT_ENEMY_WIND_UP, 150);
    arena_until((struct command){.forward = -COMMAND_FULL}, EVENT_ENEMY_ATTACK, 60);
    assert_int_equal(arena.counts[EVENT_PLAYER_HURT], 0);
    arena_until(STAND, EVENT_PLAYER_HURT, 150);
}

static void the_corner_of_a_props_tile_is_no_refuge(void **state)
{
    (void)state;
    arena_start("map:\n##########\n#>.......#\n#..T....D#\n#........X\n##########\n");
    arena_place_player(3.05, 2.05, 0);
    arena_until(STAND, EVENT_PLAYER_HURT, 300);
}

static void a_marksman_backs_away_and_a_hit_spoils_his_aim(void **state)
{
    (void)state;
    struct actor *marksman = face('M');
    arena_make_harmless();
    arena_until(STAND, EVENT_ENEMY_WIND_UP, 100);
    arena_run(PRESS(BUTTON_FIRE), 1);
    assert_int_equal(marksman->pose, POSE_FLINCH);
    arena_run(STAND, arena.tuning.tactics[KIND_MARKSMAN].wind_up_ticks);
    assert_int_equal(arena.counts[EVENT_ENEMY_ATTACK], 0);
    arena_place_player(6.5, 4.5, 0);
    arena_run(STAND, 400);
    assert_true(distance_to(marksman) >= 5);
}

static void a_stray_shot_starts_a_fight(void **state)
{
    (void)state;
    struct world *world =
        arena_start("map:\n############\n#..........#\n#G.....>..S#\n#X##########\n");
    const struct actor *guard = arena_find(KIND_GUARD), *soldier = arena_find(KIND_SOLDIER);
    arena.tuning.tactics[KIND_GUARD].scatter = 0;
    arena.tuning.tactics[KIND_SOLDIER] = arena.tuning.tactics[KIND_GUARD];
    arena.tuning.tactics[KIND_SOLDIER].speed = arena.tuning.tactics[KIND_GUARD].speed = 1;
    arena.tuning.tactics[KIND_GUARD].range = arena.tuning.tactics[KIND_SOLDIER].range =
        12 * FIXED_ONE;
    arena_until(STAND, EVENT_ENEMY_ATTACK, 100);
    arena_run(STAND, 10);
    arena_place_player(7.5, 1.3, 0);
    arena_until(STAND, EVENT_ACTOR_HURT, 100);
    arena_run(STAND, 20);
    assert_ptr_equal(&world->actors[soldier->mind.foe], guard);
    arena_until(STAND, EVENT_ACTOR_DIED, 3000);
    assert_true(entity_is_actor(arena.last[EVENT_ACTOR_DIED].source));
}

static bool are_squeezing_past(const struct actor *a, const struct actor *b)
{
    return a->mind.stepping && b->mind.stepping &&
           point_along(point_subtract(a->mind.step, a->position),
                       point_subtract(b->mind.step, b->position)) < 0;
}

static void a_crowd_files_through_one_door_without_overlapping(void **state)
{
    (void)state;
    struct world *world =
        arena_start("map:\n###############\n#......#.ggggg#\n#......#.ddddd#\n"
                    "#.>....|.sssss#\n#......#.ggggg#\n#......#......X\n###############\n");
    arena_make_harmless();
    for (int kind = KIND_GUARD; kind <= KIND_HOUND; kind++)
        arena.tuning.tactics[kind] = arena.tuning.tactics[KIND_HOUND];
    int through = 0, touching = 0;
    for (int tick = 0; tick < 1800; tick++) {
        through = 0;
        for (struct actor *a = world->actors; a < world->actors + world->mortal_count; a++) {
            enemy_provoke(world, a, entity_of_seat(0));
            through += a->position.x < 7 * FIXED_ONE;
            assert_true(distance_to(a) > 0.5);
            for (const struct actor *b = world->actors; b < a; b++)
                touching += point_within(a->position, b->position, FIXED_ONE * 2 / 5) &&
                            !are_squeezing_past(a, b);
        }
        arena_run(STAND, 1);
    }
    assert_in_range(through, 15, 20);
    assert_int_equal(touching, 0);
}

static void a_locked_door_or_a_body_changes_the_path(void **state)
{
    (void)state;
    for (const char *middle = ".RG"; *middle; middle++) {
        char *text =
            memory_format("map:\n#######\n#r#####\n#>.%c.d#\n##.#.##\n##...##\n###X###\n", *middle);
        struct world *world = arena_start(text);
        free(text);
        struct actor *hound = arena_find(KIND_HOUND);
        arena.tuning.enemies.sight = FIXED_ONE;
        arena.tuning.tactics[KIND_HOUND].sidestep_percent = 0;
        arena_make_harmless();
        enemy_provoke(world, hound, entity_of_seat(0));
        bool went_round = false;
        for (int tick = 0; tick < 300; tick++, arena_run(STAND, 1))
            went_round |= fixed_floor(hound->position.y) == 4;
        assert_true(distance_to(hound) < 1.3);
        assert_int_equal(went_round, *middle != '.');
    }
}

static void a_rocket_that_bursts_behind_the_player_points_to_its_shooter(void **state)
{
    (void)state;
    arena_start("map:\n#########\n#.......#\n#>.....HX\n#.......#\n#########\n");
    arena_until(STAND, EVENT_ENEMY_ATTACK, 600);
    arena_place_player(1.9, 1.7, 0);
    arena_until(STAND, EVENT_PLAYER_HURT, 120);
    assert_true(tiles(arena.last[EVENT_EXPLOSION].position.x) < 1.5);
    assert_true(tiles(arena.last[EVENT_PLAYER_HURT].position.x) > 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rocket_that_bursts_behind_the_player_points_to_its_shooter),
        cmocka_unit_test(an_idle_guard_patrols_slowly_near_his_post),
        cmocka_unit_test(sight_leads_through_alert_and_chase_to_an_attack),
        cmocka_unit_test(sound_goes_round_corners_and_through_open_doors_only),
        cmocka_unit_test(one_who_loses_the_player_looks_at_the_last_place_and_gives_up),
        cmocka_unit_test(every_attack_is_wound_up_and_followed_by_a_rest),
        cmocka_unit_test(a_shot_flies_at_six_and_can_be_dodged),
        cmocka_unit_test(a_hound_bites_only_one_who_stays),
        cmocka_unit_test(the_corner_of_a_props_tile_is_no_refuge),
        cmocka_unit_test(a_marksman_backs_away_and_a_hit_spoils_his_aim),
        cmocka_unit_test(a_stray_shot_starts_a_fight),
        cmocka_unit_test(a_crowd_files_through_one_door_without_overlapping),
        cmocka_unit_test(a_locked_door_or_a_body_changes_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
