/* Perks that act once the rest of a tick is over, so that none kills an enemy in mid-move. */
#include "game/descent/perk.h"

#include "base/util.h"
#include "game/blast.h"
#include "game/door.h"
#include "game/flame.h"
#include "game/pickup.h"
#include "game/player.h"

enum { PULL_SPEED = FIXED_ONE / 6, BURST_HEALTH_LIMIT = 1000000 /* against overflow */ };

const char *const perk_names[PERK_COUNT] = {
    [PERK_PIERCING] = "piercing",
    [PERK_RICOCHET] = "ricochet",
    [PERK_LEECH] = "leech",
    [PERK_BURST] = "burst",
    [PERK_CLEAVER] = "cleaver",
    [PERK_INCENDIARY] = "incendiary",
    [PERK_WILDFIRE] = "wildfire",
    [PERK_GLASS_CANNON] = "glass-cannon",
    [PERK_MAGNET] = "magnet",
    [PERK_INTEREST] = "interest",
    [PERK_FRENZY] = "frenzy",
    [PERK_THORNS] = "thorns",
    [PERK_SECOND_WIND] = "second-wind",
    [PERK_SCROUNGER] = "scrounger",
    [PERK_GRENADIER] = "grenadier",
    [PERK_FINISHER] = "finisher",
};

static void strike(struct world *world, struct actor *victim, int damage)
{
    damage_actor(world, victim, (struct blow){damage, 100, 100, entity_of_seat(0)});
}

static void spread_fire(struct world *world, const struct actor *from)
{
    const struct perk_tuning *perk = perk_tuning(world, PERK_WILDFIRE);
    if (!perk_rank(world, PERK_WILDFIRE))
        return;
    for (struct actor *actor = world->actors; actor < world->actors + world->mortal_count; actor++)
        if (actor_is_hostile(actor) && actor->burn_ticks == 0 &&
            point_within(from->position, actor->position, perk->range) &&
            world_sight(world, from->position, actor->position))
            flame_ignite(world, actor, entity_of_seat(0), perk->ticks);
}

static void top_up(int *store, int amount, int limit)
{
    *store = int_max(*store, int_min(*store + amount, limit));
}

static void restock(struct world *world, struct carry *carry, int ammo, enum perk perk)
{
    const struct ammo_tuning *pouch = &world->tuning->ammo[ammo];
    if (ammo != AMMO_NONE && random_chance(&world->combat, perk_amount(world, perk)))
        top_up(&carry->ammo[ammo], pouch->pickup, pouch->limit);
}

static void reward_kill(struct world *world, struct carry *carry)
{
    const struct tuning *tuning = world->tuning;
    top_up(&carry->health, perk_amount(world, PERK_LEECH), tuning->player.health);
    if (carry->weapon == WEAPON_KNIFE)
        top_up(&carry->armour,
               perk_rank(world, PERK_CLEAVER) * perk_tuning(world, PERK_CLEAVER)->extra,
               tuning->vest.limit);
    for (int weapon = 0, stocked = 0; weapon < WEAPON_COUNT; weapon++) {
        int ammo = tuning->weapons[weapon].ammo;
        if (carry_has_weapon(carry, weapon) && !(stocked >> ammo & 1))
            restock(world, carry, ammo, PERK_SCROUNGER);
        stocked |= carry_has_weapon(carry, weapon) << ammo;
    }
    restock(world, carry, AMMO_GRENADES, PERK_GRENADIER);
    if (perk_rank(world, PERK_FRENZY))
        world->descent.frenzy_ticks = perk_tuning(world, PERK_FRENZY)->ticks;
}

/* The body's own health sets the blast, so it keeps up with the floors. */
static void burst(struct world *world, const struct actor *body)
{
    int health = int_min(world->tuning->bodies[body->kind].health, BURST_HEALTH_LIMIT);
    struct blast_tuning blast = {
        .radius = perk_tuning(world, PERK_BURST)->range,
        .damage = percent_of(health, perk_amount(world, PERK_BURST)),
    };
    if (blast.damage > 0)
        blast_burst(world, &blast, body, KIND_BARREL, entity_of_seat(0));
}

static bool is_nearly_dead(const struct world *world, const struct actor *actor)
{
    return !kind_is_boss(actor->kind) &&
           actor->health < percent_of(world->tuning->bodies[actor->kind].health,
                                      int_min(perk_amount(world, PERK_FINISHER), 100));
}

static void follow_fighter(struct world *world, struct player *player, struct actor *actor)
{
    if (actor->pose == POSE_DYING && actor->pose_ticks == 1) {
        reward_kill(world, &player->carry);
        spread_fire(world, actor);
    } else if (actor->pose == POSE_DYING && actor->pose_ticks == world->tuning->barrel.fuse_ticks) {
        burst(world, actor);
    } else if (actor_is_alive(actor) && is_nearly_dead(world, actor)) {
        strike(world, actor, actor->health);
    } else if (actor->burn_ticks > 0 && world->ticks % world->tuning->burning.interval_ticks == 0) {
        spread_fire(world, actor);
    }
}

static void avenge_wounds(struct world *world)
{
    for (int i = 0; i < world->event_count && perk_rank(world, PERK_THORNS); i++) {
        const struct event *event = &world->events[i];
        if (event->type != EVENT_PLAYER_HURT || !entity_is_actor(event->source))
            continue;
        struct actor *attacker = &world->actors[event->source];
        int wound = int_min(event->amount, world->tuning->player.health);
        if (actor_is_hostile(attacker))
            strike(world, attacker, percent_of(wound, perk_amount(world, PERK_THORNS)));
    }
}

static bool is_drawn(const struct world *world, const struct player *player,
                     const struct actor *thing)
{
    fixed range = perk_rank(world, PERK_MAGNET) * perk_tuning(world, PERK_MAGNET)->range;
    return (thing->kind == KIND_COIN || thing->kind == KIND_TREASURE ||
            kind_is_ammo(thing->kind)) &&
           point_within(thing->position, player->position, range) &&
           pickup_is_wanted(world, player, thing->kind) &&
           world_sight(world, thing->position, player->position);
}

static void pull(struct world *world, struct actor *pickup, struct point toward)
{
    struct point next =
        point_add(pickup->position, point_toward(pickup->position, toward, PULL_SPEED));
    if (!tile_is_clear(world, world_tile_at(world, next)))
        return;
    pickup_lift(world, pickup);
    pickup->position = next;
    pickup_lay(world, pickup);
}

static void follow_thing(struct world *world, const struct player *player, struct actor *thing)
{
    if (is_drawn(world, player, thing))
        pull(world, thing, player->position);
    else if (thing->kind == KIND_GRENADE && perk_rank(world, PERK_GRENADIER) &&
             perks_find_neighbour(world, thing, perk_tuning(world, PERK_GRENADIER)->range))
        thing->pose_ticks = world->tuning->grenade.fuse_ticks;
}

/* The gun cools by extra ticks, spread evenly. */
static void hasten_gun(struct world *world, struct player *player)
{
    int left = world->descent.frenzy_ticks, haste = perk_amount(world, PERK_FRENZY);
    if (left == 0)
        return;
    int extra = percent_of(left, haste) - percent_of(left - 1, haste);
    player->ready_ticks = int_max(player->ready_ticks - extra, 0);
    world->descent.frenzy_ticks--;
}

void perks_tick(struct world *world, struct player *player)
{
    avenge_wounds(world);
    for (struct actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (kind_is_fighter(actor->kind))
            follow_fighter(world, player, actor);
        else
            follow_thing(world, player, actor);
    hasten_gun(world, player);
}
