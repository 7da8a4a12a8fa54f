#include "game/descent/floor_tuning.h"

#include "base/util.h"

/* With these, the ranges of the tuning still keep every product from overflowing. */
enum { GROWTH_PERCENT_LIMIT = 50000, DAMAGE_LIMIT = 10000, REACH_LIMIT = 64 * FIXED_ONE };

static int compound(int each_percent, int floor)
{
    enum { PRECISION = 1000 };
    int grown = 100 * PRECISION;
    for (int step = 1; step < floor; step++)
        grown = int_min(percent_of(grown, 100 + each_percent), GROWTH_PERCENT_LIMIT * PRECISION);
    return grown / PRECISION;
}

static void harden(struct tuning *tuning, int floor)
{
    const struct descent_tuning *descent = &tuning->descent;
    int toughness = compound(descent->toughness_percent, floor);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        int *health = &tuning->bodies[kind].health;
        if (kind_is_boss(kind))
            *health = int_max(percent_of(*health, descent->boss_percent), 1);
        if (kind_is_fighter(kind))
            *health = percent_of(*health, toughness);
    }
    for (struct skill_tuning *skill = tuning->skills; skill < tuning->skills + SKILL_COUNT;
         skill++) {
        skill->damage_percent =
            percent_of(skill->damage_percent, compound(descent->damage_percent, floor));
        skill->least_health = 0;
        skill->score_percent = 0; /* the descent keeps its own score */
    }
}

static void raise_damage(int *damage, int percent)
{
    *damage = int_min(percent_of(*damage, 100 + percent), DAMAGE_LIMIT);
}

static void apply_glass_cannon(struct tuning *tuning, const struct perk_tuning *perk, int rank)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        raise_damage(&tuning->weapons[weapon].damage, perk->amount * rank);
    raise_damage(&tuning->burning.damage, perk->amount * rank);
    raise_damage(&tuning->grenade.blast.damage, perk->amount * rank);
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        tuning->skills[skill].damage_percent =
            percent_of(tuning->skills[skill].damage_percent, 100 + perk->extra * rank);
}

static void apply_piercing(struct tuning *tuning, const struct perk_tuning *perk, int rank)
{
    for (struct body_tuning *body = tuning->bodies; body < tuning->bodies + KIND_COUNT; body++) {
        body->armour = 0;
        body->plating_percent = int_max(body->plating_percent - perk->amount * rank, 0);
    }
}

static void apply_cleaver(struct tuning *tuning, const struct perk_tuning *perk, int rank)
{
    struct weapon_tuning *knife = &tuning->weapons[WEAPON_KNIFE];
    raise_damage(&knife->damage, perk->amount * rank);
    knife->reach = int_min(knife->reach + perk->range * rank, REACH_LIMIT);
}

static void apply_wildfire(struct tuning *tuning, const struct perk_tuning *perk, int rank)
{
    raise_damage(&tuning->burning.damage, perk->amount * rank);
}

static void apply_grenadier(struct tuning *tuning, const struct perk_tuning *perk, int rank)
{
    raise_damage(&tuning->grenade.blast.damage, perk->extra * rank);
    tuning->grenade.blast.player_damage = 0;
}

static void (*const appliers[PERK_COUNT])(struct tuning *, const struct perk_tuning *, int) = {
    [PERK_PIERCING] = apply_piercing,   [PERK_CLEAVER] = apply_cleaver,
    [PERK_WILDFIRE] = apply_wildfire,   [PERK_GLASS_CANNON] = apply_glass_cannon,
    [PERK_GRENADIER] = apply_grenadier,
};

void floor_tuning_make(struct tuning *out, const struct tuning *base, int floor,
                       const struct belongings *belongings)
{
    *out = *base;
    harden(out, floor);
    for (enum perk perk = 0; perk < PERK_COUNT; perk++)
        if (appliers[perk] && belongings->ranks[perk] > 0)
            appliers[perk](out, &base->descent.perks[perk], belongings->ranks[perk]);
}
