#include "game/weapon.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/aim.h"
#include "game/beam.h"
#include "game/damage.h"
#include "game/descent/descent.h"
#include "game/descent/perk.h"
#include "game/flame.h"
#include "game/foe.h"
#include "game/grenade.h"
#include "game/injury.h"
#include "game/match/trail.h"
#include "game/player.h"

/* A spark stands this far off its wall, so that it is drawn in front. */
enum { SPARK_GAP = FIXED_ONE / 16 };

bool weapon_is_loaded(const struct world *world, const struct player *player, enum weapon weapon)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[weapon];
    return carry_has_weapon(&player->carry, weapon) &&
           (gun->ammo == AMMO_NONE || player->carry.ammo[gun->ammo] >= gun->ammo_used);
}

static void set_scope(struct world *world, struct player *player, bool on)
{
    if (player->scoped != on)
        player_emit(world, player, EVENT_SCOPE)->scoped = on;
    player->scoped = on;
}

void weapon_raise(struct world *world, struct player *player, enum weapon weapon)
{
    if (player->carry.weapon == (int)weapon)
        return;
    player->carry.weapon = weapon;
    player->raise_ticks = world->tuning->player.raise_ticks;
    player->shot_ticks = WORLD_TICK_LIMIT;
    player->shot_wanted = false;
    set_scope(world, player, false);
    player_emit(world, player, EVENT_WEAPON_RAISED)->weapon = weapon;
}

static void raise_next(struct world *world, struct player *player)
{
    for (int i = 1; i < WEAPON_COUNT; i++) {
        int weapon = (player->carry.weapon + i) % WEAPON_COUNT;
        if (weapon_is_loaded(world, player, weapon)) {
            weapon_raise(world, player, weapon);
            return;
        }
    }
}

static void raise_best(struct world *world, struct player *player)
{
    int best = WEAPON_KNIFE;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (weapon_is_loaded(world, player, weapon) &&
            (!weapon_is_loaded(world, player, best) ||
             weapon_traits[weapon].preference > weapon_traits[best].preference))
            best = weapon;
    if (weapon_is_loaded(world, player, best))
        weapon_raise(world, player, best);
}

static void choose(struct world *world, struct player *player, struct command command)
{
    int slot = command.weapon - 1;
    if (slot >= 0 && slot < WEAPON_COUNT && carry_has_weapon(&player->carry, slot)) {
        if (weapon_is_loaded(world, player, slot))
            weapon_raise(world, player, slot);
        else
            player_emit(world, player, EVENT_EMPTY)->weapon = slot;
    } else if (command.buttons & BUTTON_NEXT_WEAPON) {
        raise_next(world, player);
    }
    if ((command.buttons & BUTTON_SCOPE) && !weapon_traits[player->carry.weapon].melee)
        set_scope(world, player, !player->scoped);
}

static void wound(struct world *world, struct player *player, const struct weapon_tuning *gun,
                  const struct shot *shot, struct actor *victim)
{
    bool unaware = victim->mind.state == STATE_IDLE;
    struct blow blow = {
        .damage = gun->damage + (unaware ? percent_of(gun->damage, gun->surprise_percent) : 0),
        .piercing_percent = gun->piercing_percent,
        .stagger_percent = gun->stagger_percent,
        .attacker = player_entity(world, player),
    };
    damage_actor(world, victim, blow);
    if (world_is_descent(world))
        perks_follow_hit(world, *shot, blow, victim);
}

/* A bullet that kills goes on, if the gun allows, into whoever stands behind. */
static void fire_pellet(struct world *world, struct player *player, const struct weapon_tuning *gun,
                        angle direction, fixed slope)
{
    struct point from = player->position, heading = angle_heading(direction);
    for (int pass = 0; pass <= gun->passes; pass++) {
        struct shot shot = aim_shot(world, player, heading, gun->reach, slope);
        struct impact hit = beam_shoot(world, &shot);
        if (!hit.stopped)
            return;
        if (!entity_is_present(world, hit.struck)) {
            fixed flown = int_max(hit.distance - SPARK_GAP, 0);
            world_emit(world, EVENT_WALL_HIT, shot.shooter,
                       point_add(from, point_scale(heading, flown)))
                ->height = shot_height(&shot, flown);
            return;
        }
        if (entity_is_player(hit.struck))
            injury_by_weapon(world, hit.struck, player);
        else
            wound(world, player, gun, &shot, &world->actors[hit.struck]);
        if (entity_is_target(world, player, hit.struck))
            return;
    }
}

static void fire_pellets(struct world *world, struct player *player,
                         const struct weapon_tuning *gun, angle aim)
{
    fixed slope = aim_shot(world, player, angle_heading(aim), gun->reach, 0).slope;
    /* Each pellet has its own slice of the spread, so that no blast misses by luck alone. */
    int slice = 2 * gun->spread / gun->pellets;
    for (int pellet = 0; pellet < gun->pellets; pellet++) {
        int stray = pellet * slice - gun->spread + random_between(&world->combat, 0, slice);
        fire_pellet(world, player, gun, (angle)(aim + stray), slope);
    }
}

static void fire(struct world *world, struct player *player, bool assist)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[player->carry.weapon];
    if (gun->ammo != AMMO_NONE)
        player->carry.ammo[gun->ammo] -= gun->ammo_used;
    assert(player->carry.ammo[gun->ammo] >= 0);
    player->shot_ticks = player->safe_ticks = 0;
    player->ready_ticks = gun->interval_ticks;
    player_emit(world, player, EVENT_FIRED)->weapon = player->carry.weapon;

    angle aim = player->facing;
    if (assist && player->target != NOBODY)
        aim = point_bearing(player->position,
                            trail_spot_seen(world, player, player->target).position);
    if (gun->cone > 0)
        flame_throw(world, player, gun, aim);
    else
        fire_pellets(world, player, gun, aim);
    enemies_hear(world, player_entity(world, player), player->position, gun->noise);
}

static void pull_trigger(struct world *world, struct player *player, struct command command)
{
    bool held = command.buttons & BUTTON_FIRE;
    player->shot_wanted |= held && !player->trigger_held;
    player->trigger_held = held;
    if (!(held || player->shot_wanted) || player->ready_ticks > 0 || player->raise_ticks > 0)
        return;
    player->shot_wanted = false;
    if (weapon_is_loaded(world, player, player->carry.weapon)) {
        fire(world, player, command.buttons & BUTTON_ASSIST);
        return;
    }
    player_emit(world, player, EVENT_EMPTY)->weapon = player->carry.weapon;
    player->ready_ticks = world->tuning->player.raise_ticks;
    raise_best(world, player);
}

void weapon_tick(struct world *world, struct player *player, struct command command)
{
    player->shot_ticks = count_up(player->shot_ticks);
    player->ready_ticks = count_down(player->ready_ticks);
    player->raise_ticks = count_down(player->raise_ticks);
    player->throw_ticks = count_down(player->throw_ticks);
    choose(world, player, command);
    player->target = aim_target(world, player, command.buttons & BUTTON_ASSIST);
    pull_trigger(world, player, command);
    if (command.buttons & BUTTON_GRENADE)
        grenade_throw(world, player);
}
