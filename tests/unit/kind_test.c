/* The ids that journals hold, and the tables of traits. */
#include "base/util.h"
#include "game/world.h"
#include "support/test.h"

static void released_ids_keep_their_meaning(void **state)
{
    (void)state;
    static const char *const kinds[] = {
        "none",       "player",      "guard",     "soldier",       "hound",      "heavy",
        "marksman",   "warden",      "scavenger", "nest",          "barrel",     "coin",
        "treasure",   "health",      "shells",    "bullets",       "rounds",     "grenades",
        "shotgun",    "machine-gun", "sniper",    "assault-rifle", "red-key",    "blue-key",
        "yellow-key", "column",      "table",     "crate",         "bunk",       "plant",
        "brazier",    "armour",      "console",   "vat",           "stalagmite", "lamp",
        "chandelier", "bones",       "fungus",    "shot",          "slug",       "rocket",
        "grenade"};
    static const char *const weapons[] = {"knife",       "pistol", "shotgun",
                                          "machine-gun", "sniper", "assault-rifle"};
    static const enum kind ammo[] = {KIND_NONE, KIND_SHELLS, KIND_BULLETS, KIND_ROUNDS,
                                     KIND_GRENADES};
    static const enum kind keys[] = {KIND_NONE, KIND_RED_KEY, KIND_BLUE_KEY, KIND_YELLOW_KEY};
    for (int id = 0; id < COUNT(kinds); id++)
        assert_string_equal(kind_names[id], kinds[id]);
    for (int id = 0; id < COUNT(weapons); id++)
        assert_string_equal(weapon_names[id], weapons[id]);
    for (int id = 0; id < COUNT(ammo); id++)
        assert_int_equal(kind_traits[ammo[id]].ammo, id);
    for (int id = 0; id < COUNT(keys); id++)
        assert_int_equal(kind_traits[keys[id]].lock, id);
    for (int id = 0; id < WEAPON_COUNT; id++)
        assert_int_equal(weapon_traits[id].since <= RULES_FIRST, id < COUNT(weapons));
    for (int id = 0; id < AMMO_COUNT; id++)
        assert_int_equal(ammo_traits[id].since <= RULES_FIRST, id < COUNT(ammo));
}

static void every_kind_has_a_name_and_traits_that_agree(void **state)
{
    (void)state;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        struct kind_traits is = kind_traits[kind];
        assert_non_null(kind_names[kind]);
        assert_int_equal(is.mortal + is.pickup + is.prop + is.missile + is.hazard,
                         kind != KIND_NONE && kind != KIND_PLAYER);
        assert_true(is.fighter <= is.enemy && is.enemy <= is.mortal);
        assert_true(is.cover <= is.solid && is.solid <= is.prop);
        assert_true(is.gun + kind_is_ammo(kind) + kind_is_key(kind) + kind_is_power_up(kind) <=
                    is.pickup);
        if (is.gun)
            assert_string_equal(weapon_names[is.weapon], kind_names[kind]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_ids_keep_their_meaning),
        cmocka_unit_test(every_kind_has_a_name_and_traits_that_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
