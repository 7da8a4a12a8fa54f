/* The kinds of thing in the game, and the names that levels, tuning and art know them by. */
#pragma once

#include <stdbool.h>

enum skill { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT };

enum weapon {
    WEAPON_KNIFE,
    WEAPON_PISTOL,
    WEAPON_SHOTGUN,
    WEAPON_MACHINE_GUN,
    WEAPON_SNIPER,
    WEAPON_ASSAULT_RIFLE,
    WEAPON_COUNT
};

enum ammo { AMMO_NONE, AMMO_SHELLS, AMMO_BULLETS, AMMO_ROUNDS, AMMO_GRENADES, AMMO_COUNT };

enum lock { LOCK_NONE, LOCK_RED, LOCK_BLUE, LOCK_YELLOW, LOCK_COUNT };

enum kind {
    KIND_NONE, /* a free slot */
    KIND_PLAYER,

    KIND_GUARD,
    KIND_SOLDIER,
    KIND_HOUND,    /* the fast biter */
    KIND_HEAVY,    /* slow and armoured */
    KIND_MARKSMAN, /* long range, long wind-up */
    KIND_WARDEN,   /* the boss */
    KIND_SCAVENGER,
    KIND_NEST,
    KIND_BARREL,

    KIND_COIN,
    KIND_TREASURE,
    KIND_HEALTH,
    KIND_SHELLS,
    KIND_BULLETS,
    KIND_ROUNDS,
    KIND_GRENADES,
    KIND_SHOTGUN,
    KIND_MACHINE_GUN,
    KIND_SNIPER,
    KIND_ASSAULT_RIFLE,
    KIND_RED_KEY,
    KIND_BLUE_KEY,
    KIND_YELLOW_KEY,

    KIND_COLUMN, /* props that stand in the way */
    KIND_TABLE,
    KIND_CRATE,
    KIND_BUNK,
    KIND_PLANT,
    KIND_BRAZIER,
    KIND_ARMOUR,
    KIND_CONSOLE,
    KIND_VAT,
    KIND_STALAGMITE,
    KIND_LAMP, /* props that do not */
    KIND_CHANDELIER,
    KIND_BONES,
    KIND_FUNGUS,

    KIND_SHOT, /* what flies */
    KIND_SLUG,
    KIND_ROCKET,
    KIND_GRENADE,
    KIND_COUNT
};

/* Lower case with hyphens, such as "machine-gun". */
extern const char *const kind_names[KIND_COUNT];
extern const char *const weapon_names[WEAPON_COUNT];
extern const char *const skill_names[SKILL_COUNT];
extern const char *const lock_names[LOCK_COUNT];

static inline bool kind_is_enemy(enum kind kind)
{
    return kind >= KIND_GUARD && kind <= KIND_SCAVENGER;
}

static inline bool kind_is_pickup(enum kind kind)
{
    return kind >= KIND_COIN && kind <= KIND_YELLOW_KEY;
}

static inline bool kind_is_gun(enum kind kind)
{
    return kind >= KIND_SHOTGUN && kind <= KIND_ASSAULT_RIFLE;
}

static inline bool kind_is_key(enum kind kind)
{
    return kind >= KIND_RED_KEY && kind <= KIND_YELLOW_KEY;
}

static inline bool kind_is_prop(enum kind kind)
{
    return kind >= KIND_COLUMN && kind <= KIND_FUNGUS;
}

static inline bool kind_is_solid_prop(enum kind kind)
{
    return kind >= KIND_COLUMN && kind <= KIND_STALAGMITE;
}

static inline bool kind_is_missile(enum kind kind)
{
    return kind >= KIND_SHOT && kind <= KIND_GRENADE;
}
