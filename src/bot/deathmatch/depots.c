#include "bot/deathmatch/depots.h"

#include "bot/deathmatch/senses.h"
#include "game/match/deathmatch.h"
#include "game/match/restock.h"
#include "game/pickup.h"
#include "game/weapon.h"

enum {
    UNKNOWN = INT32_MAX, /* as a time: not until it is seen */
    ROUND_TICKS = 12,    /* in which it looks for each once */
};

void depots_start(struct depots *depots, const struct talent *talent, const struct world *world)
{
    const struct level *level = world->level;
    depots->count = 0;
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++)
        if (kind_is_pickup(spawn->kind) && spawn->least_skill <= world->skill &&
            deathmatch_admits(spawn->kind) && depots->count < DEPOT_LIMIT)
            depots->list[depots->count++] =
                (struct depot){.kind = spawn->kind,
                               .tile = spawn->y * level->width + spawn->x,
                               .due_at = talent->seasoned ? 0 : UNKNOWN};
}

void depots_watch(struct depots *depots, const struct talent *talent, const struct world *world,
                  const struct player *player)
{
    for (int i = world->ticks % ROUND_TICKS; i < depots->count; i += ROUND_TICKS) {
        struct depot *depot = &depots->list[i];
        enum stock stock = senses_check_stock(world, player, depot->tile);
        if (stock == STOCK_PRESENT)
            depot->due_at = 0;
        else if (stock == STOCK_TAKEN && depot->due_at <= world->ticks)
            depot->due_at =
                talent->seasoned
                    ? world->ticks + restock_wait_ticks(&world->tuning->deathmatch, depot->kind)
                    : UNKNOWN;
    }
}

bool player_is_well_armed(const struct world *world, const struct player *player)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (!weapon_traits[weapon].standard && weapon_is_loaded(world, player, weapon))
            return true;
    return false;
}

/* By how empty the pouch is, if it feeds a gun that they have. */
static int ammo_worth(const struct world *world, const struct player *player, int ammo)
{
    const struct tuning *tuning = world->tuning;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (carry_has_weapon(&player->carry, weapon) && (int)tuning->weapons[weapon].ammo == ammo)
            return player->carry.ammo[ammo] < tuning->weapons[weapon].ammo_given / 2 ? 35 : 6;
    return 2;
}

static int kind_worth(const struct world *world, const struct player *player, enum kind kind)
{
    const struct kind_traits *traits = &kind_traits[kind];
    if (kind == KIND_HEALTH)
        return 100 - 100 * player->carry.health / world->tuning->player.health;
    if (kind == KIND_VEST)
        return player->carry.armour > 0 ? 15 : 45;
    if (kind_is_gun(kind) && !weapon_is_loaded(world, player, traits->weapon))
        return player_is_well_armed(world, player) ? 25 : 90;
    if (kind_is_gun(kind))
        return ammo_worth(world, player, world->tuning->weapons[traits->weapon].ammo);
    return kind_is_power_up(kind) ? 70 : ammo_worth(world, player, traits->ammo);
}

int depot_worth(const struct depot *depot, const struct world *world, const struct player *player)
{
    bool there = depot->due_at <= world->ticks && depot->shunned_until <= world->ticks;
    return there && pickup_is_wanted(world, player, depot->kind)
               ? kind_worth(world, player, depot->kind)
               : 0;
}
