#include "game/descent/shop.h"

#include "base/util.h"

enum { SHOP_STREAM = 0x73686F70 };

/* Each rank that is held makes every perk dearer, and another rank of itself twice as much. */
static int price_of(const struct descent_tuning *tuning, const struct belongings *belongings,
                    enum perk perk)
{
    int held = belongings->ranks[perk];
    for (enum perk other = 0; other < PERK_COUNT; other++)
        held += belongings->ranks[other];
    return percent_of(tuning->perks[perk].price, 100 + held * tuning->markup_percent);
}

struct shop shop_stock(const struct tuning *tuning, uint64_t seed, int floor,
                       const struct carry *carry)
{
    const struct descent_tuning *descent = &tuning->descent;
    struct random random = random_start(seed, SHOP_STREAM + (uint64_t)floor);
    enum perk pool[PERK_COUNT];
    int left = 0;
    for (enum perk perk = 0; perk < PERK_COUNT; perk++)
        if (carry->belongings.ranks[perk] < descent->perks[perk].ranks)
            pool[left++] = perk;
    struct shop shop = {0};
    while (shop.count < SHOP_PERKS && left > 0) {
        enum perk *drawn = &pool[random_between(&random, 0, --left)];
        shop.offers[shop.count++] =
            (struct offer){(int)*drawn, price_of(descent, &carry->belongings, *drawn)};
        *drawn = pool[left];
    }
    if (carry->health < tuning->player.health)
        shop.offers[shop.count++] = (struct offer){FIRST_AID, descent->first_aid_price};
    return shop;
}

bool shop_sell(const struct shop *shop, const struct tuning *tuning, int basket,
               struct carry *carry)
{
    struct carry after = *carry;
    for (int i = 0; i < shop->count; i++) {
        const struct offer *offer = &shop->offers[i];
        if (!(basket >> i & 1))
            continue;
        after.belongings.coins -= offer->price;
        if (offer->ware == FIRST_AID)
            after.health = tuning->player.health;
        else
            after.belongings.ranks[offer->ware]++;
    }
    if (basket >> shop->count != 0 || after.belongings.coins < 0)
        return false;
    *carry = after;
    return true;
}
