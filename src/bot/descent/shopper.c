#include "bot/descent/shopper.h"

#include "game/actor.h"
#include "game/descent/perk.h"

enum { HURT_HEALTH = 60, THROW_RANGE = 5 * FIXED_ONE };

int shopper_choose(const struct shop *shop, const struct carry *carry)
{
    int basket = 0, coins = carry->belongings.coins;
    for (int turn = 0; turn < shop->count; turn++) {
        int index = (turn + shop->count - 1) % shop->count; /* first aid is the last offer */
        const struct offer *offer = &shop->offers[index];
        if (offer->price <= coins && (offer->ware != FIRST_AID || carry->health < HURT_HEALTH)) {
            coins -= offer->price;
            basket |= 1 << index;
        }
    }
    return basket;
}

struct command shopper_use_perks(const struct world *world, const struct player *player,
                                 struct command command)
{
    if (!entity_is_actor(player->target) || !actor_is_hostile(&world->actors[player->target]))
        return command;
    struct point foe = world->actors[player->target].position;
    if (perk_rank(world, PERK_CLEAVER) &&
        point_within(player->position, foe, world->tuning->weapons[WEAPON_KNIFE].reach))
        command.weapon = WEAPON_KNIFE + 1;
    if (perk_rank(world, PERK_GRENADIER) && point_within(player->position, foe, THROW_RANGE))
        command.buttons |= BUTTON_GRENADE;
    return command;
}
