/* Several players in one world, rule by rule. */
#include "game/damage.h"
#include "support/arena.h"

static struct player *const first = &arena.world.players[0], *const second = first + 1;

/* The first is on the start, and the second at `x`, `y`, facing east. */
static struct world *start_pair(const char *level_text, int x, int y)
{
    arena_start(level_text);
    arena_restart_team(2, SKILL_NORMAL, 1);
    second->position = point_of_tile(x, y);
    second->facing = 0;
    return &arena.world;
}

static void second_runs(struct command command, int ticks)
{
    arena_run_pair(STAND, command, ticks);
}

static void a_room_is_filled_and_its_door_is_never_passed(void **state)
{
    (void)state;
    const struct world *world =
        arena_start("map:\n###########\n#r>.|..R..X\n#...#######\n###########\n");
    arena_restart_team(8, SKILL_NORMAL, 1);
    for (int seat = 0; seat < 8; seat++) {
        assert_in_range(fixed_floor(world->players[seat].position.x), 1, 3);
        assert_int_equal(point_within(world->players[seat].position, first->position, FIXED_ONE),
                         seat == 0 || seat >= 6);
    }

    arena_start("map:\n########\n#r>R...X\n########\n");
    arena_restart_team(8, SKILL_NORMAL, 1);
    for (int seat = 0; seat < 8; seat++)
        assert_in_range(fixed_floor(world->players[seat].position.x), 1, 2);
}

static void friends_do_not_block_and_the_dead_do_not_act(void **state)
{
    (void)state;
    const struct world *world = start_pair("map:\n##########\n#..>...+.X\n##########\n", 1, 1);
    second_runs(WALK, 90);
    assert_near(tiles(second->position.x), 1.5 + 90 * tiles(arena.tuning.player.speed), 0.02);
    first->carry.health = 0;
    struct command all = {.forward = COMMAND_FULL, .buttons = BUTTON_FIRE | BUTTON_GRENADE};
    for (int tick = 0; tick < 200; tick++)
        arena_tick((struct command[]){all, WALK});
    assert_int_equal(arena.counts[EVENT_FIRED] + arena.counts[EVENT_GRENADE_THROWN], 0);
    assert_int_equal(first->position.x, point_of_tile(3, 1).x);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
    assert_int_equal(arena.last[EVENT_EXIT].source, entity_of_seat(1));
    assert_true(first->carry.score == 0 && second->carry.score > 0);
}

static void a_shot_passes_a_friend_and_scores_for_its_shooter(void **state)
{
    (void)state;
    start_pair("map:\n#########\n#..>..g.X\n#########\n", 1, 1);
    arena_make_harmless();
    second_runs(PRESS(BUTTON_FIRE), 150);
    assert_int_equal(arena.counts[EVENT_ACTOR_DIED], 1);
    assert_int_equal(arena.last[EVENT_ACTOR_DIED].source, entity_of_seat(1));
    assert_int_equal(arena.last[EVENT_ACTOR_DIED].target, 0);
    assert_true(first->carry.health == 100 && first->carry.score == 0);
    assert_int_equal(second->carry.score, 80);
}

static void a_grenade_and_its_barrel_hurt_and_score_for_the_thrower_alone(void **state)
{
    (void)state;
    start_pair("map:\n#######\n#.>og.X\n#.....#\n#######\n", 2, 2);
    arena_make_harmless();
    arena.tuning.grenade.speed = arena.tuning.tactics[KIND_GUARD].speed = 0;
    arena.tuning.player.health = second->carry.health = 500;
    second_runs(PRESS(BUTTON_GRENADE), 1);
    second_runs(STAND, 220);
    assert_int_equal(arena.counts[EVENT_EXPLOSION], 2);
    assert_int_equal(arena.world.tally.kills, 1);
    assert_true(first->carry.health == 100 && first->carry.score == 0);
    assert_true(second->carry.health < 440 && second->carry.score == 80);
}

static void a_pickup_is_its_takers_but_keys_and_the_map_are_shared(void **state)
{
    (void)state;
    const struct world *world = start_pair("map:\n#########\n#.>|.+r.X\n#########\n", 4, 1);
    first->carry.health = second->carry.health = 50;
    assert_false(world->seen[9 + 7]);
    second_runs(WALK, 40);
    assert_true(first->carry.health == 50 && second->carry.health == 80);
    assert_true(first->keys == 1 << LOCK_RED && second->keys == first->keys);
    assert_true(world->seen[9 + 7]);
}

static void anyone_holds_a_door_open_while_they_live(void **state)
{
    (void)state;
    const struct world *world = start_pair("map:\n#######\n#>.|..X\n#######\n", 2, 1);
    second_runs(PRESS(BUTTON_USE), 60);
    second->position = point_of_tile(3, 1);
    second_runs(STAND, 900);
    assert_int_equal(world->doors[0].opening, FIXED_ONE);
    second->carry.health = 0;
    second_runs(STAND, 900);
    assert_int_equal(world->doors[0].opening, 0);
}

static void an_enemy_kills_the_nearer_then_the_other_and_then_the_level_is_lost(void **state)
{
    (void)state;
    const struct world *world = start_pair("map:\n########\n#>....dX\n########\n", 5, 1);
    arena_until(STAND, EVENT_PLAYER_DIED, 6000);
    assert_int_equal(arena.last[EVENT_PLAYER_DIED].target, entity_of_seat(1));
    assert_int_equal(arena.last[EVENT_PLAYER_DIED].source, 0);
    assert_true(first->carry.health == 100 && world->outcome == OUTCOME_PLAYING);
    arena_until(STAND, EVENT_PLAYER_DIED, 6000);
    assert_int_equal(arena.last[EVENT_PLAYER_DIED].target, entity_of_seat(0));
    assert_int_equal(world->outcome, OUTCOME_DIED);
}

static void an_enemy_turns_on_whoever_hurts_it(void **state)
{
    (void)state;
    start_pair("map:\n#########\n#....>.gX\n#########\n", 1, 1);
    arena_make_harmless();
    arena_until(STAND, EVENT_ENEMY_ATTACK, 900);
    assert_int_equal(arena.last[EVENT_ENEMY_ATTACK].target, entity_of_seat(0));
    damage_actor(&arena.world, arena_find(KIND_GUARD), (struct blow){1, 0, 0, entity_of_seat(1)});
    arena_until(STAND, EVENT_ENEMY_ATTACK, 900);
    assert_int_equal(arena.last[EVENT_ENEMY_ATTACK].target, entity_of_seat(1));
}

static void an_enemy_comes_for_whoever_it_hears(void **state)
{
    (void)state;
    start_pair("map:\n########\n#>|....X\n######.#\n#g.....#\n########\n", 4, 1);
    second_runs(PRESS(BUTTON_FIRE), 1);
    assert_int_equal(arena.counts[EVENT_ENEMY_ALERT], 1);
    assert_int_equal(arena.last[EVENT_ENEMY_ALERT].target, entity_of_seat(1));
}

static void each_player_is_given_a_hint_once(void **state)
{
    (void)state;
    start_pair("area 3,1: hint Hello\nmap:\n#############\n#.>.........X\n#############\n", 1, 1);
    for (int tick = 0; tick < 90; tick++)
        arena_tick((struct command[]){WALK, WALK});
    assert_int_equal(arena.counts[EVENT_HINT], 2);
    assert_int_equal(arena.last[EVENT_HINT].source, entity_of_seat(1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_filled_and_its_door_is_never_passed),
        cmocka_unit_test(friends_do_not_block_and_the_dead_do_not_act),
        cmocka_unit_test(a_shot_passes_a_friend_and_scores_for_its_shooter),
        cmocka_unit_test(a_grenade_and_its_barrel_hurt_and_score_for_the_thrower_alone),
        cmocka_unit_test(a_pickup_is_its_takers_but_keys_and_the_map_are_shared),
        cmocka_unit_test(anyone_holds_a_door_open_while_they_live),
        cmocka_unit_test(an_enemy_kills_the_nearer_then_the_other_and_then_the_level_is_lost),
        cmocka_unit_test(an_enemy_turns_on_whoever_hurts_it),
        cmocka_unit_test(an_enemy_comes_for_whoever_it_hears),
        cmocka_unit_test(each_player_is_given_a_hint_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
