#include "game/carry.h"

#include "base/util.h"
#include "game/actor.h"

/* The rules ask only whether a weapon is owned, so this keeps newer ones out of older worlds. */
static int admit_weapons(int rules, int wanted)
{
    int weapons = 0;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const struct weapon_traits *traits = &weapon_traits[weapon];
        if (traits->since <= rules && (traits->standard || (wanted >> weapon & 1)))
            weapons |= 1 << weapon;
    }
    return weapons;
}

/* The knife, the pistol and the wanted weapons, each as if just found; and the kit's ammunition. */
static struct carry equip(int rules, const struct level *level, const struct tuning *tuning,
                          int wanted)
{
    struct carry carry = {.health = tuning->player.health,
                          .weapon = WEAPON_PISTOL,
                          .weapons = admit_weapons(rules, wanted)};
    carry.ammo[AMMO_GRENADES] = tuning->grenade.at_start;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (carry_has_weapon(&carry, weapon) && !weapon_traits[weapon].standard)
            carry.ammo[tuning->weapons[weapon].ammo] += tuning->weapons[weapon].ammo_given;
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++) {
        struct kit_ammo kit = level->kit_ammo[ammo];
        carry.ammo[ammo] =
            int_min(kit.given ? kit.amount : carry.ammo[ammo], tuning->ammo[ammo].limit);
    }
    return carry;
}

struct carry carry_start(int rules, const struct level *level, const struct tuning *tuning)
{
    return equip(rules, level, tuning, level->kit);
}

struct carry carry_join(const struct world *world)
{
    int weapons = world->level->kit;
    for (int seat = 0; seat < world->player_count && world->mode == MODE_COOP; seat++)
        weapons |= world->players[seat].carry.weapons;
    return equip(world->rules, world->level, world->tuning, weapons);
}

struct carry carry_admit(const struct world *world, struct carry carry)
{
    const struct tuning *tuning = world->tuning;
    int least = int_max(world_skill(world)->least_health, 1);
    if (world->mode == MODE_COOP && carry.health <= 0)
        carry.health = tuning->coop.revive_health;
    carry.health = int_clamp(carry.health, least, tuning->player.health);
    carry.armour = int_clamp(carry.armour, 0, tuning->vest.limit);
    carry.score = int_clamp(carry.score, 0, SCORE_LIMIT);
    carry.weapons = admit_weapons(world->rules, carry.weapons);
    if (carry.weapon < 0 || carry.weapon >= WEAPON_COUNT || !carry_has_weapon(&carry, carry.weapon))
        carry.weapon = WEAPON_PISTOL;
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        carry.ammo[ammo] = ammo_traits[ammo].since <= world->rules
                               ? int_clamp(carry.ammo[ammo], 0, tuning->ammo[ammo].limit)
                               : 0;
    return carry;
}
