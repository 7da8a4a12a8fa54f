/* Bosses: their sleep and their phases, and the two fights of the campaign. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "game/boss.h"
#include "game/damage.h"
#include "game/door.h"
#include "game/ground.h"
#include "support/arena.h"
#include "support/melee.h"
#include "support/playthrough.h"

static const char hall[] = "W = warden, on wake, phase-2 second, phase-3 third\n"
                           "area 3,1: channel wake\n"
                           "g = guard, on second\nd = hound, on third\n"
                           "map:\n##########\n#>.....W.X\n#.....g.d#\n##########\n";

/* With the corners of a rectangle in its ring. */
static const struct {
    int level;
    enum kind boss;
    struct tile_box ring;
} fights[] = {{5, KIND_BEHEMOTH, {6, 28, 22, 40}}, {10, KIND_WARDEN, {8, 8, 24, 24}}};

static struct world *const world = &arena.world;

static void take_health(struct actor *boss, int percent)
{
    int damage = percent_of(arena.tuning.bodies[boss->kind].health, percent);
    arena.tuning.bodies[boss->kind].plating_percent = 0;
    damage_actor(world, boss, (struct blow){.damage = damage, .attacker = entity_of_seat(0)});
    arena_run(STAND, 1);
}

static struct actor *wake_warden(void)
{
    arena_start(hall);
    arena_until(WALK, EVENT_SUMMONED, 60);
    return arena_find(KIND_WARDEN);
}

static void a_sleeping_boss_is_seen_but_out_of_the_fight(void **state)
{
    (void)state;
    arena_start(hall);
    arena_run(PRESS(BUTTON_FIRE), 120);
    assert_int_equal(arena_find(KIND_WARDEN)->pose, POSE_STAND);
    assert_int_equal(arena.counts[EVENT_ACTOR_HURT], 0);
    assert_null(boss_find_roused(world));
    arena_until(WALK, EVENT_SUMMONED, 60);
    assert_int_equal(boss_find_roused(world)->health, arena.tuning.bodies[KIND_WARDEN].health);
}

static void phases_fire_their_channels_even_if_one_blow_kills(void **state)
{
    (void)state;
    struct actor *warden = wake_warden();
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        assert_int_equal(warden->phase, phase);
        assert_int_equal(arena_count(KIND_GUARD) + arena_count(KIND_HOUND), phase);
        take_health(warden, 34);
    }
    assert_false(actor_is_alive(warden));
    take_health(wake_warden(), 100);
    assert_int_equal(arena_count(KIND_GUARD) + arena_count(KIND_HOUND), 2);
}

static void load(int number)
{
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    char *name = memory_format("levels/%02d.level", number);
    assert_true(assets_read(assets, name, &source, &problem));
    arena_start(source.bytes);
    free(name);
    assets_close(assets);
}

/* Anywhere that can be walked to, with every weapon and all the armour that can be worn. */
static void enter_ring(struct player *player, struct tile_box ring, struct random *random)
{
    int tile;
    do {
        tile = random_between(random, ring.top, ring.bottom) * arena.level.width;
        tile += random_between(random, ring.left, ring.right);
    } while (!tile_is_walkable(world, tile, 0) || ground_floor(world, tile) > 2 * STEP_HEIGHT ||
             level_effect(&arena.level, tile)->hazard);
    player->position = world_tile_middle(world, tile);
    player->height = ground_floor(world, tile);
    player->carry.armour = arena.tuning.vest.limit;
}

static void standing_still_loses_wherever_it_is_done(void **state)
{
    (void)state;
    for (int fight = 0; fight < COUNT(fights); fight++) {
        load(fights[fight].level);
        for (int seed = 1; seed <= 100; seed++) {
            struct random random = random_start(seed, 0);
            struct bot *bot = bot_create(BOT_TURRET, seed);
            arena_restart(SKILL_NORMAL, seed);
            enter_ring(&world->players[0], fights[fight].ring, &random);
            while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS)
                arena_run(bot_command(bot, world, 0), 1);
            bot_free(bot);
            assert_int_equal(world->outcome, OUTCOME_DIED);
            assert_int_equal(boss_find_roused(world)->kind, fights[fight].boss);
        }
    }
}

static int wins(enum bot_style style, enum skill skill, int seeds)
{
    int won = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        struct bot *bot = bot_create(style, seed);
        world_start(world, world_setup_solo(&arena.level, &arena.tuning, skill, seed));
        while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS)
            arena_run(bot_command(bot, world, 0), 1);
        bot_free(bot);
        won += world->outcome == OUTCOME_EXITED;
    }
    return won;
}

static void answering_the_attacks_wins(void **state)
{
    (void)state;
    for (int fight = 0; fight < COUNT(fights); fight++) {
        load(fights[fight].level);
        assert_int_equal(wins(BOT_DIRECT, SKILL_NORMAL, 10), 10);
        assert_in_range(wins(BOT_HANDS, SKILL_EASY, 10), 9, 10);
        assert_in_range(wins(BOT_HANDS, SKILL_NORMAL, 10), 7, 10);
    }
}

static void the_rules_hold_with_a_team_in_the_ring(void **state)
{
    (void)state;
    for (int seed = 0; seed < 20; seed++) {
        struct random random = random_start(seed, 0);
        int fight = seed % COUNT(fights);
        load(fights[fight].level);
        arena_restart_team(4, SKILL_HARD, seed);
        arena.tuning.coop.boss_toughness_percent = 0;
        arena_make_harmless();
        for (int seat = 0; seat < 4; seat++)
            do
                enter_ring(&world->players[seat], fights[fight].ring, &random);
            while (*melee_play(world, &random, 0));
        for (int phase = 0; phase < BOSS_PHASES; phase++) {
            assert_string_equal(melee_play(world, &random, 900), "");
            if (boss_find_roused(world))
                take_health(arena_find(fights[fight].boss), 34);
        }
        assert_int_equal(arena_find(fights[fight].boss)->phase, BOSS_PHASES - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeping_boss_is_seen_but_out_of_the_fight),
        cmocka_unit_test(phases_fire_their_channels_even_if_one_blow_kills),
        cmocka_unit_test(standing_still_loses_wherever_it_is_done),
        cmocka_unit_test(answering_the_attacks_wins),
        cmocka_unit_test(the_rules_hold_with_a_team_in_the_ring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
