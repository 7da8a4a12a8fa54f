#include "game/pickup.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/descent/descent.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/match/query.h"
#include "game/match/restock.h"
#include "game/player.h"
#include "game/weapon.h"

enum { SCATTER = FIXED_ONE / 3, WALL_MARGIN = FIXED_ONE / 5 };

void pickup_lay(struct world *world, struct actor *pickup)
{
    struct occupants *here = &world->occupants[world_tile_at(world, pickup->position)];
    pickup->height = ground_under(world, pickup->position);
    pickup->mind.next = here->pickup;
    pickup->mind.appeared = world->ticks;
    here->pickup = (int16_t)actor_index(world, pickup);
}

void pickup_lift(struct world *world, struct actor *pickup)
{
    struct occupants *here = &world->occupants[world_tile_at(world, pickup->position)];
    int index = actor_index(world, pickup);
    assert(here->pickup != NO_ACTOR);
    if (here->pickup == index) {
        here->pickup = (int16_t)pickup->mind.next;
        return;
    }
    struct actor *before = &world->actors[here->pickup];
    while (before->mind.next != index)
        before = &world->actors[before->mind.next];
    before->mind.next = pickup->mind.next;
}

static fixed scatter(struct world *world, fixed coordinate)
{
    fixed edge = fixed_floor(coordinate) * FIXED_ONE;
    return int_clamp(coordinate + random_between(&world->wandering, -SCATTER, SCATTER),
                     edge + WALL_MARGIN, edge + FIXED_ONE - WALL_MARGIN);
}

struct point pickup_scatter(struct world *world, struct point position)
{
    position.x = scatter(world, position.x);
    position.y = scatter(world, position.y);
    return position;
}

void pickup_drop(struct world *world, enum kind kind, struct point position)
{
    if (kind == KIND_NONE)
        return;
    struct actor *pickup = actor_add(world, kind, pickup_scatter(world, position));
    if (pickup)
        pickup_lay(world, pickup);
}

static int room_for(const struct world *world, const struct player *player, int ammo)
{
    return int_max(world->tuning->ammo[ammo].limit - player->carry.ammo[ammo], 0);
}

bool pickup_is_wanted(const struct world *world, const struct player *player, enum kind kind)
{
    const struct carry *carry = &player->carry;
    if (kind == KIND_HEALTH)
        return carry->health < world->tuning->player.health;
    if (kind == KIND_VEST)
        return carry->armour < world->tuning->vest.limit;
    if (kind_is_ammo(kind))
        return room_for(world, player, kind_traits[kind].ammo) > 0;
    if (kind_is_gun(kind) && carry_has_weapon(carry, kind_traits[kind].weapon))
        return room_for(world, player, world->tuning->weapons[kind_traits[kind].weapon].ammo) > 0;
    return true;
}

static int top_up(int *store, int amount, int limit)
{
    int given = int_clamp(limit - *store, 0, amount);
    *store += given;
    return given;
}

static int give_ammo(struct world *world, struct player *player, int ammo, int amount)
{
    int share = int_max(percent_of(amount, world_skill(world)->ammo_percent), 1);
    return top_up(&player->carry.ammo[ammo], share, world->tuning->ammo[ammo].limit);
}

static int give_gun(struct world *world, struct player *player, int weapon)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[weapon];
    int given = give_ammo(world, player, gun->ammo, gun->ammo_given);
    if (!carry_has_weapon(&player->carry, weapon)) {
        player->carry.weapons |= 1 << weapon;
        weapon_raise(world, player, weapon);
    }
    return given;
}

/* Returns how much it gave. */
static int give(struct world *world, struct player *player, enum kind kind)
{
    const struct tuning *tuning = world->tuning;
    if (kind_is_ammo(kind))
        return give_ammo(world, player, kind_traits[kind].ammo,
                         tuning->ammo[kind_traits[kind].ammo].pickup);
    if (kind_is_gun(kind))
        return give_gun(world, player, kind_traits[kind].weapon);
    if (kind_is_key(kind)) {
        /* Shared, or a key would be lost with the one who held it. */
        for (int seat = 0; seat < world->player_count; seat++)
            world->players[seat].keys |= 1 << kind_traits[kind].lock;
        return 1;
    }
    if (kind == KIND_HEALTH)
        return top_up(&player->carry.health, tuning->health_pack, tuning->player.health);
    if (kind == KIND_VEST)
        return top_up(&player->carry.armour, tuning->vest.pickup, tuning->vest.limit);
    if (kind_is_power_up(kind))
        return player->power_ticks[kind_traits[kind].power] =
                   tuning->powers[kind_traits[kind].power].ticks;
    if (world_is_descent(world))
        return descent_collect(world, player, kind);
    return player_award(world, player,
                        kind == KIND_COIN ? tuning->score.coin : tuning->score.treasure);
}

/* In co-op each has their own share of a weapon or ammunition. False if no share is left. */
static bool leave_for_friends(struct world *world, const struct player *taker, struct actor *pickup)
{
    if (world->mode != MODE_COOP || !(kind_is_gun(pickup->kind) || kind_is_ammo(pickup->kind)))
        return false;
    pickup->mind.taken_by |= (uint8_t)(1 << (taker - world->players));
    pickup->mind.channel = 0;
    for (const struct player *player = world->players;
         player < world->players + world->player_count; player++)
        if (player->presence != PRESENCE_EMPTY && !pickup_is_spent_for(world, player, pickup))
            return true;
    return false;
}

/* One that a channel waits for is taken even with no room for it, or the way would stay shut. */
static void collect_from(struct world *world, struct player *player, int tile)
{
    struct point position = player->position;
    for (int index = world->occupants[tile].pickup; index != NO_ACTOR;) {
        struct actor *pickup = &world->actors[index];
        index = pickup->mind.next;
        if (!point_within(position, pickup->position, world->tuning->player.pickup_reach) ||
            pickup_is_spent_for(world, player, pickup) ||
            !height_is_in_reach(player->height, pickup->height,
                                world->tuning->player.pickup_reach) ||
            !(pickup->mind.channel || pickup_is_wanted(world, player, pickup->kind)) ||
            !world_sight(world, position, pickup->position))
            continue;
        int given = give(world, player, pickup->kind);
        struct event *event =
            world_emit(world, EVENT_PICKED_UP, player_entity(world, player), pickup->position);
        event->kind = pickup->kind;
        event->amount = given;
        channel_count_off(world, pickup);
        if (!leave_for_friends(world, player, pickup)) {
            pickup_lift(world, pickup);
            restock_remove(world, pickup);
        }
    }
}

void pickups_collect(struct world *world, struct player *player)
{
    int here = world_tile_at(world, player->position);
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            collect_from(world, player, here + row * world->level->width + column);
}
