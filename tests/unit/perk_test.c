/* Each perk, and the descent's clock and score, in small worlds. */
#include "base/util.h"
#include "game/descent/descent.h"
#include "game/descent/floor_tuning.h"
#include "game/descent/perk.h"
#include "game/descent/shop.h"
#include "game/injury.h"
#include "support/arena.h"
#include "support/melee.h"

#define FIRE PRESS(BUTTON_FIRE)
#define RANKS(...) ((struct belongings){.ranks = {__VA_ARGS__}})
#define HALL(first, second) "map:\n##########\n#" first "#\n#" second "X\n##########\n"

static struct tuning base;
static struct world *const world = &arena.world;
static struct carry *const carry = &arena.world.players[0].carry;

static void start_floor(const char *level, int floor, struct belongings belongings)
{
    arena_start(level);
    base = arena.tuning;
    floor_tuning_make(&arena.tuning, &base, floor, &belongings);
    arena_restart(SKILL_NORMAL, 1);
    world->descent.floor = floor;
    carry->belongings = belongings;
}

static void start(const char *level, struct belongings belongings)
{
    start_floor(level, 1, belongings);
}

static int wounds_of(enum kind kind)
{
    return arena.tuning.bodies[kind].health - arena_find(kind)->health;
}

static void slay(enum kind kind)
{
    damage_actor(world, arena_find(kind), (struct blow){9999, 100, 0, entity_of_seat(0)});
    arena_run(STAND, 1);
}

static void hurt_player(int damage)
{
    injury_deal(world, entity_of_seat(0), damage, (struct death){NOBODY, .cause = KIND_LAVA},
                world->players[0].position);
}

static void a_shot_reaches_others_only_by_piercing_or_ricochet(void **state)
{
    (void)state;
    static const char level[] = HALL(">..S...H", "....G...");
    start(level, RANKS(0));
    arena_run(FIRE, 1);
    int damage = wounds_of(KIND_SOLDIER);
    assert_true(damage > 0 && wounds_of(KIND_HEAVY) == 0 && wounds_of(KIND_GUARD) == 0);

    start(level, RANKS([PERK_PIERCING] = 1));
    arena_run(FIRE, 1);
    assert_int_equal(wounds_of(KIND_HEAVY), damage);
    assert_int_equal(wounds_of(KIND_GUARD), 0);

    start(level, RANKS([PERK_RICOCHET] = 1));
    arena_run(FIRE, 1);
    int share = percent_of(damage, perk_amount(world, PERK_RICOCHET));
    assert_int_equal(wounds_of(KIND_GUARD), share);
    assert_int_equal(wounds_of(KIND_HEAVY), 0);

    start(level, RANKS([PERK_PIERCING] = 1, [PERK_RICOCHET] = 1));
    arena_run(FIRE, 1);
    assert_int_equal(wounds_of(KIND_GUARD), 2 * share);
}

static void a_kill_heals_arms_and_reloads_once(void **state)
{
    (void)state;
    start(HALL(">......G", "........"),
          RANKS([PERK_LEECH] = 2, [PERK_CLEAVER] = 1, [PERK_SCROUNGER] = 1, [PERK_GRENADIER] = 1));
    arena.tuning.descent.perks[PERK_SCROUNGER].amount = 100;
    arena.tuning.descent.perks[PERK_GRENADIER].amount = 100;
    carry->health = 10;
    carry->weapon = WEAPON_KNIFE;
    carry->ammo[AMMO_BULLETS] = carry->ammo[AMMO_GRENADES] = 0;
    slay(KIND_GUARD);
    arena_run(STAND, 100);
    assert_int_equal(carry->health, 10 + perk_amount(world, PERK_LEECH));
    assert_int_equal(carry->armour, perk_tuning(world, PERK_CLEAVER)->extra);
    assert_int_equal(carry->ammo[AMMO_BULLETS], base.ammo[AMMO_BULLETS].pickup);
    assert_int_equal(carry->ammo[AMMO_GRENADES], base.ammo[AMMO_GRENADES].pickup);
}

static void a_burst_sets_off_the_next_and_spares_the_player(void **state)
{
    (void)state;
    start(HALL(">SG.....", "........"), RANKS([PERK_BURST] = 3));
    slay(KIND_SOLDIER);
    arena_run(STAND, 30);
    assert_int_equal(arena.counts[EVENT_EXPLOSION], 2);
    assert_int_equal(carry->health, base.player.health);
}

static void fire_is_lit_by_hits_and_spreads_only_with_wildfire(void **state)
{
    (void)state;
    for (uint8_t rank = 0; rank <= 1; rank++) {
        start(HALL(">.....H.", ".......S"), RANKS([PERK_INCENDIARY] = 1, [PERK_WILDFIRE] = rank));
        arena.tuning.descent.perks[PERK_INCENDIARY].amount = 100;
        arena_run(FIRE, 1);
        arena_run(STAND, 20);
        assert_true(arena_find(KIND_HEAVY)->burn_ticks > 0);
        assert_int_equal(arena_find(KIND_SOLDIER)->burn_ticks > 0, rank);
    }
}

static void glass_cuts_both_ways_and_the_cleaver_reaches(void **state)
{
    (void)state;
    start(HALL(">.H.....", "........"), RANKS([PERK_GLASS_CANNON] = 1, [PERK_CLEAVER] = 1));
    const struct perk_tuning *glass = perk_tuning(world, PERK_GLASS_CANNON);
    carry->weapon = WEAPON_KNIFE;
    arena_run(FIRE, 1);
    assert_true(wounds_of(KIND_HEAVY) > 2 * base.weapons[WEAPON_KNIFE].damage);
    carry->armour = 0;
    hurt_player(20);
    assert_int_equal(carry->health, base.player.health - percent_of(20, 100 + glass->extra));
}

static void the_magnet_pulls_what_is_in_sight(void **state)
{
    (void)state;
    start(HALL(">...c$#c", "........"), RANKS([PERK_MAGNET] = 2));
    arena_run(STAND, 60);
    assert_int_equal(carry->belongings.coins, 1 + base.descent.treasure);
    assert_int_equal(carry->score, 0);
}

static int count_shots_after_a_kill(uint8_t rank)
{
    start(HALL("G>......", "........"), RANKS([PERK_FRENZY] = rank));
    slay(KIND_GUARD);
    arena_run(FIRE, perk_tuning(world, PERK_FRENZY)->ticks);
    return arena.counts[EVENT_FIRED];
}

static void frenzy_speeds_the_gun_for_a_while(void **state)
{
    (void)state;
    int plain = count_shots_after_a_kill(0), hasty = count_shots_after_a_kill(2);
    assert_near(hasty, percent_of(plain, 100 + perk_amount(world, PERK_FRENZY)), 2);
    assert_int_equal(world->descent.frenzy_ticks, 0);
}

static void thorns_and_the_finisher_kill_between_them(void **state)
{
    (void)state;
    start(HALL(">...S...", "........"), RANKS([PERK_THORNS] = 1));
    arena_until(STAND, EVENT_PLAYER_HURT, 600);
    assert_int_equal(wounds_of(KIND_SOLDIER), percent_of(arena.last[EVENT_PLAYER_HURT].amount,
                                                         perk_amount(world, PERK_THORNS)));
    carry->belongings.ranks[PERK_FINISHER] = 1;
    int least = percent_of(base.bodies[KIND_SOLDIER].health, perk_amount(world, PERK_FINISHER));
    for (int below = 0; below <= 1; below++) {
        arena_find(KIND_SOLDIER)->health = least - below;
        arena_run(STAND, 1);
        assert_int_equal(world->tally.kills, below);
    }
}

static void second_wind_works_once(void **state)
{
    (void)state;
    start(HALL(">.......", "........"), RANKS([PERK_SECOND_WIND] = 1));
    const struct perk_tuning *perk = perk_tuning(world, PERK_SECOND_WIND);
    hurt_player(999);
    hurt_player(999);
    assert_int_equal(carry->health, perk->amount);
    arena_run(STAND, perk->ticks);
    hurt_player(999);
    assert_int_equal(world->outcome, OUTCOME_DIED);
}

static void a_grenadier_bursts_on_contact_unharmed(void **state)
{
    (void)state;
    start(HALL(">.G.....", "........"), RANKS([PERK_GRENADIER] = 1));
    arena_run(PRESS(BUTTON_GRENADE), 1);
    arena_until(STAND, EVENT_EXPLOSION, base.grenade.fuse_ticks / 4);
    assert_int_equal(world->tally.kills, 1);
    assert_int_equal(carry->health, base.player.health);
}

static void the_exit_pays_points_coins_and_capped_interest(void **state)
{
    (void)state;
    start(HALL("G.......", ".......>"), (struct belongings){1000, {[PERK_INTEREST] = 1}});
    slay(KIND_GUARD);
    arena_until(WALK, EVENT_EXIT, 60);
    assert_int_equal(carry->belongings.coins,
                     1000 + world->descent.time_coins + base.descent.perks[PERK_INTEREST].extra);
    assert_in_range(world->descent.time_coins, base.descent.time_coins - 1,
                    base.descent.time_coins);
    int most = base.descent.exit_points + base.descent.kill_points + base.descent.time_points;
    assert_in_range(carry->score, most - 2, most);
    assert_true(most * DESCENT_FLOORS <= SCORE_LIMIT);
}

static void the_acid_ends_a_wait_and_at_last_any_run(void **state)
{
    (void)state;
    start(HALL(">.......", "........"), RANKS(0));
    assert_int_equal(arena_until(STAND, EVENT_PLAYER_HURT, 20000),
                     base.descent.acid_ticks + TICKS_PER_SECOND);
    arena_until(STAND, EVENT_PLAYER_DIED, 60 * TICKS_PER_SECOND);

    start_floor(HALL(">.......", "........"), DESCENT_FLOORS - 1, RANKS([PERK_SECOND_WIND] = 1));
    carry->armour = base.vest.limit;
    arena_until(STAND, EVENT_PLAYER_DIED, 8 * TICKS_PER_SECOND);
}

static void the_shop_sells_only_what_is_offered_and_paid_for(void **state)
{
    (void)state;
    start(HALL(">.......", "........"), RANKS(0));
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct carry buyer = {.health = 1, .belongings.coins = COIN_LIMIT};
        for (int floor = 1; floor < 30; floor++) {
            struct shop shop = shop_stock(&base, seed, floor, &buyer);
            struct carry poor = buyer;
            poor.belongings.coins = shop.offers[0].price - 1;
            assert_false(shop.count > 0 && shop_sell(&shop, &base, 1, &poor));
            assert_false(shop_sell(&shop, &base, 1 << shop.count, &buyer));
            buyer.belongings.coins = COIN_LIMIT;
            assert_true(shop_sell(&shop, &base, (1 << shop.count) - 1, &buyer));
        }
        assert_int_equal(buyer.health, base.player.health);
        for (enum perk perk = 0; perk < PERK_COUNT; perk++)
            assert_int_equal(buyer.belongings.ranks[perk], base.descent.perks[perk].ranks);
    }
}

static void any_mix_of_perks_keeps_the_rules_sound(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct random random = random_start(seed, 0);
        struct belongings belongings = {0};
        for (enum perk perk = 0; perk < PERK_COUNT; perk++)
            belongings.ranks[perk] = (uint8_t)random_between(&random, 0, PERK_RANK_LIMIT);
        start_floor(melee_level, seed % 4 ? 1 : DESCENT_FLOORS, belongings);
        assert_string_equal(melee_play(world, &random, 900), "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_reaches_others_only_by_piercing_or_ricochet),
        cmocka_unit_test(a_kill_heals_arms_and_reloads_once),
        cmocka_unit_test(a_burst_sets_off_the_next_and_spares_the_player),
        cmocka_unit_test(fire_is_lit_by_hits_and_spreads_only_with_wildfire),
        cmocka_unit_test(glass_cuts_both_ways_and_the_cleaver_reaches),
        cmocka_unit_test(the_magnet_pulls_what_is_in_sight),
        cmocka_unit_test(frenzy_speeds_the_gun_for_a_while),
        cmocka_unit_test(thorns_and_the_finisher_kill_between_them),
        cmocka_unit_test(second_wind_works_once),
        cmocka_unit_test(a_grenadier_bursts_on_contact_unharmed),
        cmocka_unit_test(the_exit_pays_points_coins_and_capped_interest),
        cmocka_unit_test(the_acid_ends_a_wait_and_at_last_any_run),
        cmocka_unit_test(the_shop_sells_only_what_is_offered_and_paid_for),
        cmocka_unit_test(any_mix_of_perks_keeps_the_rules_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
