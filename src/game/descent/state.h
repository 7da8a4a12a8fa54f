/* What the descent adds to a world, to a player's carry and to the tuning. */
#pragma once

#include "game/fixed.h"

/* What coins buy. Journals and hashes hold these ids: add at the end, and never renumber. */
enum perk {
    PERK_PIERCING = 0,
    PERK_RICOCHET = 1,
    PERK_LEECH = 2,
    PERK_BURST = 3,
    PERK_CLEAVER = 4,
    PERK_INCENDIARY = 5,
    PERK_WILDFIRE = 6,
    PERK_GLASS_CANNON = 7,
    PERK_MAGNET = 8,
    PERK_INTEREST = 9,
    PERK_FRENZY = 10,
    PERK_THORNS = 11,
    PERK_SECOND_WIND = 12,
    PERK_SCROUNGER = 13,
    PERK_GRENADIER = 14,
    PERK_FINISHER = 15,
    PERK_COUNT
};

enum {
    PERK_RANK_LIMIT = 5,
    COIN_LIMIT = 9999,
    DESCENT_FLOORS = 99, /* the acid ends any run sooner; a score has room for them all */
    DESCENT_BOSS_EVERY = 5,
};

/* Lower case with hyphens, as the tuning's sections are. */
extern const char *const perk_names[PERK_COUNT];

/* What a player has earned and bought. Zeros outside the descent. */
struct belongings {
    int coins;
    uint8_t ranks[PERK_COUNT];
};

struct descent_state {
    int floor; /* from 1; 0 in any other game */
    int frenzy_ticks;
    int kill_points, exit_points, time_points, time_coins, interest; /* earned on this floor */
};

/* docs/descent.md says what each perk makes of these. */
struct perk_tuning {
    int price, ranks;
    int amount, extra;
    fixed range;
    int ticks;
};

struct descent_tuning {
    int toughness_percent, damage_percent; /* added on each floor, and compounded */
    int boss_percent;                      /* of its health in the campaign */
    int acid_ticks, sooner_ticks, boss_ticks, stronger_ticks;
    int treasure, time_coins, markup_percent, first_aid_price;
    int kill_points, exit_points, time_points;
    struct perk_tuning perks[PERK_COUNT];
};

static inline bool floor_has_boss(int floor)
{
    return floor % DESCENT_BOSS_EVERY == 0;
}
