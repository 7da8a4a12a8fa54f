/* What is for sale between two floors. */
#pragma once

#include "game/world.h"

/* A basket has a bit for each offer that is bought. */
enum { SHOP_PERKS = 4, SHOP_OFFER_LIMIT = SHOP_PERKS + 1, FIRST_AID = PERK_COUNT };

struct offer {
    int ware; /* enum perk, or FIRST_AID */
    int price;
};

struct shop {
    int count;
    struct offer offers[SHOP_OFFER_LIMIT];
};

/* For one who has left `floor` with `carry`. The same arguments always give the same shop. */
struct shop shop_stock(const struct tuning *tuning, uint64_t seed, int floor,
                       const struct carry *carry);

/* False, with nothing changed, unless all in the basket is on offer and can be paid for. */
bool shop_sell(const struct shop *shop, const struct tuning *tuning, int basket,
               struct carry *carry);
