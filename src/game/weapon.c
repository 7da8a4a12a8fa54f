#include "game/weapon.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/aim.h"
#include "game/beam.h"
#include "game/damage.h"
#include "game/enemy.h"
#include "game/grenade.h"

/* A spark stands this far off its wall, so that it is drawn in front. */
enum { SPARK_GAP = FIXED_ONE / 16 };

static bool is_owned(const struct world *world, int weapon)
{
    return world->players[0].carry.weapons >> weapon & 1;
}

bool weapon_is_loaded(const struct world *world, enum weapon weapon)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[weapon];
    return is_owned(world, weapon) &&
           (gun->ammo == AMMO_NONE || world->players[0].carry.ammo[gun->ammo] >= gun->ammo_used);
}

static void set_scope(struct world *world, bool on)
{
    if (world->players[0].scoped != on)
        world_emit(world, EVENT_SCOPE, on, 0, world->players[0].position);
    world->players[0].scoped = on;
}

void weapon_raise(struct world *world, enum weapon weapon)
{
    struct player *player = &world->players[0];
    if (player->carry.weapon == (int)weapon)
        return;
    player->carry.weapon = weapon;
    player->raise_ticks = world->tuning->player.raise_ticks;
    player->shot_ticks = WORLD_TICK_LIMIT;
    player->shot_wanted = false;
    set_scope(world, false);
    world_emit(world, EVENT_WEAPON_RAISED, weapon, 0, player->position);
}

static void raise_next(struct world *world)
{
    for (int i = 1; i < WEAPON_COUNT; i++) {
        int weapon = (world->players[0].carry.weapon + i) % WEAPON_COUNT;
        if (weapon_is_loaded(world, weapon)) {
            weapon_raise(world, weapon);
            return;
        }
    }
}

static void raise_best(struct world *world)
{
    int best = WEAPON_KNIFE;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (weapon_is_loaded(world, weapon) &&
            (!weapon_is_loaded(world, best) ||
             weapon_traits[weapon].preference > weapon_traits[best].preference))
            best = weapon;
    if (weapon_is_loaded(world, best))
        weapon_raise(world, best);
}

static void choose(struct world *world, struct command command)
{
    int slot = command.weapon - 1;
    if (slot >= 0 && slot < WEAPON_COUNT && is_owned(world, slot)) {
        if (weapon_is_loaded(world, slot))
            weapon_raise(world, slot);
        else
            world_emit(world, EVENT_EMPTY, slot, 0, world->players[0].position);
    } else if (command.buttons & BUTTON_NEXT_WEAPON) {
        raise_next(world);
    }
    if ((command.buttons & BUTTON_SCOPE) && !weapon_traits[world->players[0].carry.weapon].melee)
        set_scope(world, !world->players[0].scoped);
}

static void wound(struct world *world, const struct weapon_tuning *gun, struct actor *victim)
{
    bool unaware = victim->mind.state == STATE_IDLE;
    struct blow blow = {
        .damage = gun->damage + (unaware ? percent_of(gun->damage, gun->surprise_percent) : 0),
        .piercing_percent = gun->piercing_percent,
        .stagger_percent = gun->stagger_percent,
        .attacker = THE_PLAYER,
    };
    damage_actor(world, victim, blow);
}

/* A bullet that kills goes on, if the gun allows, into whoever stands behind. */
static void fire_pellet(struct world *world, const struct weapon_tuning *gun, angle direction)
{
    struct point from = world->players[0].position, heading = angle_heading(direction);
    for (int pass = 0; pass <= gun->passes; pass++) {
        struct impact hit = beam_shoot(world, from, heading, gun->reach, THE_PLAYER);
        if (!hit.stopped)
            return;
        if (hit.actor == NO_ACTOR || !actor_is_alive(&world->actors[hit.actor])) {
            struct point way = point_scale(heading, int_max(hit.distance - SPARK_GAP, 0));
            world_emit(world, EVENT_WALL_HIT, 0, 0, point_add(from, way));
            return;
        }
        wound(world, gun, &world->actors[hit.actor]);
        if (actor_is_alive(&world->actors[hit.actor]))
            return;
    }
}

static void fire(struct world *world, bool assist)
{
    struct player *player = &world->players[0];
    const struct weapon_tuning *gun = &world->tuning->weapons[player->carry.weapon];
    if (gun->ammo != AMMO_NONE)
        player->carry.ammo[gun->ammo] -= gun->ammo_used;
    player->shot_ticks = 0;
    player->ready_ticks = gun->interval_ticks;
    world_emit(world, EVENT_FIRED, player->carry.weapon, 0, player->position);

    angle aim = player->facing;
    if (assist && player->target != NO_ACTOR)
        aim = point_bearing(player->position, world->actors[player->target].position);
    /* Each pellet has its own slice of the spread, so that no blast misses by luck alone. */
    int slice = 2 * gun->spread / gun->pellets;
    for (int pellet = 0; pellet < gun->pellets; pellet++) {
        int stray = pellet * slice - gun->spread + random_between(&world->combat, 0, slice);
        fire_pellet(world, gun, (angle)(aim + stray));
    }
    enemies_hear(world, player->position, gun->noise);
}

static void pull_trigger(struct world *world, struct command command)
{
    struct player *player = &world->players[0];
    bool held = command.buttons & BUTTON_FIRE;
    player->shot_wanted |= held && !player->trigger_held;
    player->trigger_held = held;
    if (!(held || player->shot_wanted) || player->ready_ticks > 0 || player->raise_ticks > 0)
        return;
    player->shot_wanted = false;
    if (weapon_is_loaded(world, player->carry.weapon)) {
        fire(world, command.buttons & BUTTON_ASSIST);
        return;
    }
    world_emit(world, EVENT_EMPTY, player->carry.weapon, 0, player->position);
    player->ready_ticks = world->tuning->player.raise_ticks;
    raise_best(world);
}

void weapon_tick(struct world *world, struct command command)
{
    struct player *player = &world->players[0];
    player->shot_ticks = count_up(player->shot_ticks);
    player->ready_ticks = count_down(player->ready_ticks);
    player->raise_ticks = count_down(player->raise_ticks);
    player->throw_ticks = count_down(player->throw_ticks);
    choose(world, command);
    player->target = aim_target(world, command.buttons & BUTTON_ASSIST);
    pull_trigger(world, command);
    if (command.buttons & BUTTON_GRENADE)
        grenade_throw(world);
}
