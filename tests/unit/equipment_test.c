/* The flamethrower, armour and the power-ups. */
#include "base/util.h"
#include "bot/bot.h"
#include "game/actor.h"
#include "game/damage.h"
#include "game/pickup.h"
#include "support/arena.h"

static struct player *start_with_flame(const char *level)
{
    struct player *player = arena_start(level)->players;
    arena_make_harmless();
    player->carry.weapon = WEAPON_FLAMETHROWER;
    return player;
}

static bool is_unhurt(enum kind kind)
{
    return arena_find(kind)->health == arena.tuning.bodies[kind].health;
}

static void a_flame_burns_all_in_its_cone_and_nothing_else(void **state)
{
    (void)state;
    start_with_flame("map:\n"
                     "#########\n"
                     "#.M.....#\n"
                     "#...G...#\n"
                     "#>.HG.S.X\n"
                     "#########\n");
    arena_run(PRESS(BUTTON_FIRE), 1);
    assert_int_equal(arena.counts[EVENT_IGNITED], 3);
    assert_int_equal(arena_find(KIND_HEAVY)->health, 240 - 8);
    assert_true(is_unhurt(KIND_MARKSMAN) && is_unhurt(KIND_SOLDIER));
}

static void a_wall_stops_a_flame_and_bars_do_not(void **state)
{
    (void)state;
    start_with_flame("map:\n#######\n#..#.##\n#>.#G##\n#....##\n#.....X\n#######\n");
    arena_run(PRESS(BUTTON_FIRE), 1);
    assert_true(is_unhurt(KIND_GUARD));
    start_with_flame("map:\n#######\n#..#.##\n#>.%G##\n#....##\n#.....X\n#######\n");
    arena_run(PRESS(BUTTON_FIRE), 1);
    assert_false(is_unhurt(KIND_GUARD));
}

static void a_fire_burns_for_three_seconds_and_its_kill_is_the_throwers(void **state)
{
    (void)state;
    struct player *player = start_with_flame("map:\n########\n#>.D.H.X\n########\n");
    arena_run(PRESS(BUTTON_FIRE), 1);
    arena_until(STAND, EVENT_ACTOR_DIED, 95);
    assert_int_equal(arena.last[EVENT_ACTOR_DIED].kind, KIND_HOUND);
    assert_int_equal(arena.last[EVENT_ACTOR_DIED].source, player_entity(&arena.world, player));
    arena_run(STAND, 300);
    assert_int_equal(arena_find(KIND_HEAVY)->health, 240 - 8 - 12 * 5);
    assert_int_equal(arena_find(KIND_HOUND)->burn_ticks, 0);
}

static void a_lit_barrel_leaves_time_to_step_back(void **state)
{
    (void)state;
    struct player *player = start_with_flame("map:\n#########\n#...>.o.X\n#########\n");
    arena_run(PRESS(BUTTON_FIRE), 20);
    arena_until((struct command){.forward = -COMMAND_FULL}, EVENT_EXPLOSION, 120);
    assert_int_equal(player->carry.health, 100);
}

static const char hall[] = "map:\n##########\n#>......HX\n#........#\n##########\n";

static void give(struct player *player, enum kind kind)
{
    struct actor *pickup = actor_add(&arena.world, kind, player->position);
    pickup_lay(&arena.world, pickup);
    pickups_collect(&arena.world, player);
}

static void strike(int seat, int damage)
{
    damage_by_enemy(&arena.world, entity_of_seat(seat), damage,
                    actor_index(&arena.world, arena_find(KIND_HEAVY)));
}

static void armour_takes_half_of_a_wound_until_it_is_gone(void **state)
{
    (void)state;
    struct player *player = arena_start(hall)->players;
    give(player, KIND_VEST);
    strike(0, 21);
    assert_true(player->carry.health == 89 && player->carry.armour == 40);
    strike(0, 100);
    assert_true(player->carry.health == 29 && player->carry.armour == 0);
    for (int i = 0; i < 3; i++)
        give(player, KIND_VEST);
    assert_int_equal(player->carry.armour, 100);
    assert_int_equal(arena_count(KIND_VEST), 1);
}

static void a_shield_keeps_its_bearer_alone_from_harm_and_warns_before_it_ends(void **state)
{
    (void)state;
    struct player *players = arena_start(hall)->players;
    arena_restart_team(2, SKILL_NORMAL, 1);
    arena_make_harmless();
    give(&players[1], KIND_SHIELD);
    give(&players[1], KIND_VEST);
    strike(0, 30);
    strike(1, 500);
    assert_int_equal(players[0].carry.health, 70);
    assert_true(players[1].carry.health == 100 && players[1].carry.armour == 50);
    assert_int_equal(arena_until(STAND, EVENT_POWER_FADING, 1000), 12 * TICKS_PER_SECOND);
    assert_int_equal(arena_until(STAND, EVENT_POWER_ENDED, 1000), 3 * TICKS_PER_SECOND);
    assert_int_equal(arena.last[EVENT_POWER_ENDED].source, entity_of_seat(1));
    strike(1, 10);
    assert_int_equal(players[1].carry.health, 95);
}

static int wound_by(int seat)
{
    struct actor *heavy = arena_find(KIND_HEAVY);
    int health = heavy->health;
    damage_actor(&arena.world, heavy,
                 (struct blow){.damage = 10, .attacker = entity_of_seat(seat)});
    return health - heavy->health;
}

static void fury_triples_the_damage_of_its_bearer_alone(void **state)
{
    (void)state;
    struct player *players = arena_start(hall)->players;
    arena_restart_team(2, SKILL_NORMAL, 1);
    arena_make_harmless();
    arena.tuning.coop.toughness_percent = 0;
    give(&players[1], KIND_FURY);
    assert_int_equal(wound_by(0), 10 - 6);
    assert_int_equal(wound_by(1), 30 - 6);
    arena_run(STAND, 20 * TICKS_PER_SECOND);
    assert_int_equal(wound_by(1), 10 - 6);
}

static void the_hash_covers_armour_powers_and_fires(void **state)
{
    (void)state;
    struct world *world = arena_start(hall);
    int *fields[] = {&world->players[0].carry.armour,
                     &world->players[0].carry.ammo[AMMO_FUEL],
                     &world->players[0].power_ticks[POWER_FURY],
                     &world->players[0].power_ticks[POWER_SHIELD],
                     &world->actors[0].burn_ticks,
                     &world->actors[0].lit_by};
    for (int i = 0; i < COUNT(fields); i++) {
        uint64_t before = world_hash(world);
        ++*fields[i];
        assert_int_not_equal(world_hash(world), before);
    }
}

static int fires_lit_by_the_bot(const char *level)
{
    struct world *world = arena_start(level);
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    world->players[0].carry.weapons = 1 << WEAPON_PISTOL | 1 << WEAPON_FLAMETHROWER;
    while (world->tally.kills == 0 && world->ticks < 10 * TICKS_PER_SECOND)
        arena_run(bot_command(bot, world, 0), 1);
    bot_free(bot);
    assert_true(world->tally.kills > 0);
    return arena.counts[EVENT_IGNITED];
}

static void the_bot_burns_a_pack_but_not_beside_a_barrel(void **state)
{
    (void)state;
    assert_true(fires_lit_by_the_bot("map:\n#######\n#...G.#\n#>.GG.X\n#######\n") >= 2);
    assert_int_equal(fires_lit_by_the_bot("map:\n#######\n#...o.#\n#>.GG.X\n#######\n"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flame_burns_all_in_its_cone_and_nothing_else),
        cmocka_unit_test(a_wall_stops_a_flame_and_bars_do_not),
        cmocka_unit_test(a_fire_burns_for_three_seconds_and_its_kill_is_the_throwers),
        cmocka_unit_test(a_lit_barrel_leaves_time_to_step_back),
        cmocka_unit_test(armour_takes_half_of_a_wound_until_it_is_gone),
        cmocka_unit_test(a_shield_keeps_its_bearer_alone_from_harm_and_warns_before_it_ends),
        cmocka_unit_test(fury_triples_the_damage_of_its_bearer_alone),
        cmocka_unit_test(the_hash_covers_armour_powers_and_fires),
        cmocka_unit_test(the_bot_burns_a_pack_but_not_beside_a_barrel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
