/*
 * The kinds of thing in the game, their traits, and the names that levels, tuning and art know them
 * by. Journals and hashes hold these ids: add at the end, and never renumber. Their order means
 * nothing.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum skill { SKILL_EASY = 0, SKILL_NORMAL = 1, SKILL_HARD = 2, SKILL_COUNT };

enum weapon {
    WEAPON_KNIFE = 0,
    WEAPON_PISTOL = 1,
    WEAPON_SHOTGUN = 2,
    WEAPON_MACHINE_GUN = 3,
    WEAPON_SNIPER = 4,
    WEAPON_ASSAULT_RIFLE = 5,
    WEAPON_FLAMETHROWER = 6,
    WEAPON_COUNT
};

enum ammo {
    AMMO_NONE = 0,
    AMMO_SHELLS = 1,
    AMMO_BULLETS = 2,
    AMMO_ROUNDS = 3,
    AMMO_GRENADES = 4,
    AMMO_FUEL = 5,
    AMMO_COUNT
};

enum power { POWER_NONE = 0, POWER_FURY = 1, POWER_SHIELD = 2, POWER_COUNT };

enum lock { LOCK_NONE = 0, LOCK_RED = 1, LOCK_BLUE = 2, LOCK_YELLOW = 3, LOCK_COUNT };

enum kind {
    KIND_NONE = 0, /* a free slot */
    KIND_PLAYER = 1,

    KIND_GUARD = 2,
    KIND_SOLDIER = 3,
    KIND_HOUND = 4,    /* the fast biter */
    KIND_HEAVY = 5,    /* slow and armoured */
    KIND_MARKSMAN = 6, /* long range, long wind-up */
    KIND_WARDEN = 7,
    KIND_SCAVENGER = 8,
    KIND_NEST = 9,
    KIND_BARREL = 10,

    KIND_COIN = 11,
    KIND_TREASURE = 12,
    KIND_HEALTH = 13,
    KIND_SHELLS = 14,
    KIND_BULLETS = 15,
    KIND_ROUNDS = 16,
    KIND_GRENADES = 17,
    KIND_SHOTGUN = 18,
    KIND_MACHINE_GUN = 19,
    KIND_SNIPER = 20,
    KIND_ASSAULT_RIFLE = 21,
    KIND_RED_KEY = 22,
    KIND_BLUE_KEY = 23,
    KIND_YELLOW_KEY = 24,

    KIND_COLUMN = 25,
    KIND_TABLE = 26,
    KIND_CRATE = 27,
    KIND_BUNK = 28,
    KIND_PLANT = 29,
    KIND_BRAZIER = 30,
    KIND_ARMOUR = 31,
    KIND_CONSOLE = 32,
    KIND_VAT = 33,
    KIND_STALAGMITE = 34,
    KIND_LAMP = 35,
    KIND_CHANDELIER = 36,
    KIND_BONES = 37,
    KIND_FUNGUS = 38,

    KIND_SHOT = 39,
    KIND_SLUG = 40,
    KIND_ROCKET = 41,
    KIND_GRENADE = 42,

    KIND_LAVA = 43,
    KIND_ACID = 44,

    KIND_VEST = 45, /* gives armour; KIND_ARMOUR is a prop */
    KIND_FUEL = 46,
    KIND_FLAMETHROWER = 47,
    KIND_FURY = 48,
    KIND_SHIELD = 49,

    KIND_BEHEMOTH = 50,
    KIND_MARK = 51,
    KIND_BLAZE = 52,
    KIND_RUBBLE = 53,
    KIND_COUNT
};

enum boss { BOSS_NONE, BOSS_WARDEN, BOSS_BEHEMOTH, BOSS_COUNT };
enum { BOSS_PHASES = 3 };

/* Lower case with hyphens, such as "machine-gun". */
extern const char *const kind_names[KIND_COUNT];
extern const char *const weapon_names[WEAPON_COUNT];
extern const char *const skill_names[SKILL_COUNT];
extern const char *const lock_names[LOCK_COUNT];

struct kind_traits {
    bool mortal : 1;  /* has health, and can be hurt */
    bool enemy : 1;   /* walks, and counts as a kill */
    bool fighter : 1; /* an enemy that attacks */
    bool metal : 1;   /* rings when it is hit */
    bool pickup : 1;
    bool gun : 1; /* a pickup that gives `weapon` */
    bool prop : 1;
    bool solid : 1; /* a prop that stands in the way */
    bool cover : 1; /* and one that stops shots too */
    bool missile : 1;
    bool hazard : 1; /* never an actor: what a floor hurts with */
    bool stays : 1;  /* an enemy that never steps down */
    bool debris : 1; /* a missile that lies on the floor, or runs along it */
    uint8_t boss;    /* enum boss */
    uint8_t weapon;  /* enum weapon */
    uint8_t ammo;    /* enum ammo that a pickup holds */
    uint8_t lock;    /* enum lock that a key opens */
    uint8_t power;   /* enum power that a pickup gives */
};

struct weapon_traits {
    int since;      /* the first version of the rules that has it */
    int preference; /* the highest is raised when the one in hand runs out */
    bool standard;  /* always carried */
    bool melee;     /* has no scope */
};

struct ammo_traits {
    int since;
};

extern const struct kind_traits kind_traits[KIND_COUNT];
extern const struct weapon_traits weapon_traits[WEAPON_COUNT];
extern const struct ammo_traits ammo_traits[AMMO_COUNT];
extern const enum kind power_pickups[POWER_COUNT];

static inline bool kind_is_mortal(enum kind kind)
{
    return kind_traits[kind].mortal;
}

static inline bool kind_is_enemy(enum kind kind)
{
    return kind_traits[kind].enemy;
}

static inline bool kind_is_fighter(enum kind kind)
{
    return kind_traits[kind].fighter;
}

static inline bool kind_is_boss(enum kind kind)
{
    return kind_traits[kind].boss != BOSS_NONE;
}

static inline bool kind_is_pickup(enum kind kind)
{
    return kind_traits[kind].pickup;
}

static inline bool kind_is_gun(enum kind kind)
{
    return kind_traits[kind].gun;
}

static inline bool kind_is_ammo(enum kind kind)
{
    return kind_traits[kind].ammo != AMMO_NONE;
}

static inline bool kind_is_key(enum kind kind)
{
    return kind_traits[kind].lock != LOCK_NONE;
}

static inline bool kind_is_power_up(enum kind kind)
{
    return kind_traits[kind].power != POWER_NONE;
}

static inline bool kind_is_prop(enum kind kind)
{
    return kind_traits[kind].prop;
}

static inline bool kind_is_solid_prop(enum kind kind)
{
    return kind_traits[kind].solid;
}

static inline bool kind_is_missile(enum kind kind)
{
    return kind_traits[kind].missile;
}
