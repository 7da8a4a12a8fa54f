#include "game/damage.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/boss.h"
#include "game/door.h"
#include "game/enemy.h"
#include "game/foe.h"
#include "game/match/rally.h"
#include "game/match/restock.h"
#include "game/match/tick.h"
#include "game/pickup.h"
#include "game/player.h"
#include "game/power.h"
#include "game/scavenger.h"
#include "game/sight.h"
#include "game/walk.h"

static struct event *emit_blow(struct world *world, enum event_type type, entity attacker,
                               entity victim, enum kind kind, struct point position)
{
    struct event *event = world_emit(world, type, attacker, position);
    event->target = victim;
    event->kind = kind;
    event->height = entity_height(world, victim) + EYE_LEVEL;
    return event;
}

/* When enemies kill one another, the nearest player has the credit. */
static void award_kill(struct world *world, const struct actor *victim, entity attacker)
{
    const struct body_tuning *body = &world->tuning->bodies[victim->kind];
    entity scorer = entity_is_player(attacker) ? attacker : player_nearest(world, victim->position);
    struct player *player = entity_player(world, scorer);
    player_award(world, player, body->score);
    player->standing.kills += kind_is_enemy(victim->kind);
    pickup_drop(world, body->coin, victim->position);
    pickup_drop(world, body->drop, victim->position);
}

static void die(struct world *world, struct actor *victim, entity attacker)
{
    int tile = world_tile_at(world, victim->position);
    victim->health = 0;
    actor_pose(victim, POSE_DYING);
    emit_blow(world, EVENT_ACTOR_DIED, attacker, actor_index(world, victim), victim->kind,
              victim->position);
    if (kind_is_enemy(victim->kind)) {
        world->tally.kills++;
        walk_release(world, victim);
        door_open_for_good(world, tile);
    } else {
        world->occupants[tile].fixture = NO_ACTOR;
        flood_forget(&world->flood);
    }
    if (victim->kind == KIND_SCAVENGER || victim->kind == KIND_NEST)
        scavenger_spill(world, victim);
    victim->mind.attacker = attacker;
    if (world->mode != MODE_DEATHMATCH)
        award_kill(world, victim, attacker);
    channel_count_off(world, victim);
}

/*
 * A party does less damage in place of meeting more health, so that players can come and go in
 * mid-fight. The fraction is left to chance, or light blows would not be scaled at all.
 */
static int scale_for_party(struct world *world, const struct actor *victim, int damage)
{
    const struct coop_tuning *coop = &world->tuning->coop;
    int percent = party_percent(world, kind_is_boss(victim->kind) ? coop->boss_toughness_percent
                                                                  : coop->toughness_percent);
    if (percent == 100 || !kind_is_fighter(victim->kind))
        return damage;
    return (int)(((int64_t)damage * 100 + random_between(&world->combat, 0, percent - 1)) /
                 percent);
}

void damage_actor(struct world *world, struct actor *victim, struct blow blow)
{
    assert(actor_is_alive(victim) && blow.attacker != NOBODY);
    const struct body_tuning *body = &world->tuning->bodies[victim->kind];
    if (entity_is_player(blow.attacker))
        blow.damage = powers_dealt(world, entity_player(world, blow.attacker), blow.damage);
    int armour = percent_of(body->armour, 100 - blow.piercing_percent);
    int damage = int_max(percent_of(blow.damage - armour, 100 - actor_plating(world, victim)), 1);
    uint32_t channels = world->channels;
    damage = scale_for_party(world, victim, damage);
    victim->health -= damage;
    emit_blow(world, EVENT_ACTOR_HURT, blow.attacker, actor_index(world, victim), victim->kind,
              victim->position)
        ->amount = damage;
    if (!actor_is_alive(victim)) {
        die(world, victim, blow.attacker);
    } else if (actor_is_hostile(victim)) {
        enemy_provoke(world, victim, blow.attacker);
        if (random_chance(&world->combat, percent_of(body->flinch_percent, blow.stagger_percent)))
            enemy_flinch(victim);
    }
    if (kind_is_boss(victim->kind))
        boss_weaken(world, victim);
    rally_credit(world, blow.attacker, channels);
}

/* Returns what gets through. */
static int wear_armour(const struct vest_tuning *vest, struct carry *carry, int damage)
{
    int stopped = int_min(percent_of(damage, vest->share_percent), carry->armour);
    carry->armour -= stopped;
    return damage - stopped;
}

static void fall(struct world *world, entity victim, struct death death, struct point origin)
{
    emit_blow(world, EVENT_PLAYER_DIED, death.killer, victim, death.cause, origin)->amount =
        death.weapon;
    if (world->mode == MODE_SOLO)
        world->outcome = OUTCOME_DIED;
    else
        match_count_death(world, entity_player(world, victim), death);
}

/* Returns what is left of it after the skill, power-ups and the safe time. */
static int damage_dealt(struct world *world, entity victim, int damage, entity attacker)
{
    const struct player *player = entity_player(world, victim);
    if (entity_is_player(attacker) && attacker != victim)
        damage = powers_dealt(world, entity_player(world, attacker), damage);
    damage = int_max(percent_of(damage, world_skill(world)->damage_percent), 1);
    return player->safe_ticks > 0 ? 0 : powers_taken(world, player, damage);
}

/* `risk` is the death that it would be. It comes from `origin`, as far as the player can tell. */
static void damage_player(struct world *world, entity victim, int damage, struct death risk,
                          struct point origin)
{
    struct player *player = entity_player(world, victim);
    if (!player_is_standing(player) || damage <= 0)
        return;
    damage = damage_dealt(world, victim, damage, risk.killer);
    if (damage == 0) {
        emit_blow(world, EVENT_DEFLECTED, risk.killer, victim, risk.cause, origin);
        return;
    }
    damage = wear_armour(&world->tuning->vest, &player->carry, damage);
    player->carry.health = int_max(player->carry.health - damage, 0);
    emit_blow(world, EVENT_PLAYER_HURT, risk.killer, victim, risk.cause, origin)->amount = damage;
    if (player->carry.health == 0)
        fall(world, victim, risk, origin);
}

void damage_by_enemy(struct world *world, entity victim, int damage, int attacker)
{
    const struct actor *enemy = &world->actors[attacker];
    if (entity_is_player(victim))
        damage_player(world, victim, damage, (struct death){attacker, .cause = enemy->kind},
                      enemy->position);
    else if (actor_is_alive(&world->actors[victim]))
        damage_actor(world, &world->actors[victim], (struct blow){damage, 0, 100, attacker});
}

void damage_by_weapon(struct world *world, entity victim, const struct player *attacker)
{
    const struct weapon_tuning *gun = &world->tuning->weapons[attacker->carry.weapon];
    struct death risk = {player_entity(world, attacker), KIND_PLAYER,
                         (uint8_t)attacker->carry.weapon};
    damage_player(world, victim, int_max(percent_of(gun->damage, gun->versus_percent), 1), risk,
                  attacker->position);
}

void damage_by_burning(struct world *world, const struct player *victim)
{
    damage_player(world, player_entity(world, victim), world->tuning->burning.player_damage,
                  (struct death){victim->lit_by, KIND_PLAYER, WEAPON_FLAMETHROWER},
                  victim->position);
}

void damage_by_floor(struct world *world, const struct player *victim,
                     const struct floor_effect *effect)
{
    damage_player(world, player_entity(world, victim), effect->damage,
                  (struct death){NOBODY, .cause = effect->hazard}, victim->position);
}

struct burst {
    struct point centre;
    fixed height, radius;
};

/* Falls evenly from `most` at the centre to nothing at the radius. */
static int blast_damage(const struct world *world, struct burst burst, struct point position,
                        fixed feet, int most)
{
    struct aperture body = aperture_of_body(feet);
    fixed gap =
        world->level->has_terrain ? burst.height - int_clamp(burst.height, body.low, body.high) : 0;
    if (!point_within(burst.centre, position, burst.radius) ||
        !sight_through(world, burst.centre, burst.height, position, &body))
        return 0;
    struct point apart = {point_distance(burst.centre, position), gap};
    fixed depth = int_max(burst.radius - point_distance((struct point){0, 0}, apart), 0);
    return (int)((int64_t)most * depth / burst.radius);
}

/* A player's blast spares their friends, and is as hard on their opponents as on any enemy. */
static int blast_most(const struct world *world, const struct blast_tuning *blast, entity attacker,
                      entity victim)
{
    if (!entity_is_player(attacker) || attacker == victim)
        return blast->player_damage;
    return world->mode == MODE_DEATHMATCH ? blast->damage : 0;
}

void damage_blast(struct world *world, const struct blast_tuning *blast, const struct actor *charge,
                  enum kind cause, entity attacker)
{
    struct point centre = charge->position;
    struct burst burst = {centre, charge->height + (cause == KIND_BARREL ? BODY_HEIGHT / 2 : 0),
                          blast->radius};
    world_emit(world, EVENT_EXPLOSION, attacker, centre)->height = burst.height;
    for (int index = 0; index < world->fighter_count; index++) {
        struct actor *victim = &world->actors[index];
        if (!actor_is_alive(victim) || (index == attacker && cause != KIND_BARREL))
            continue;
        int damage = blast_damage(world, burst, victim->position, victim->height, blast->damage);
        if (damage > 0)
            damage_actor(world, victim, (struct blow){damage, 100, 100, attacker});
    }
    /* A rocket may burst on any side of a player, who needs to know where it was fired from. */
    struct point origin = kind_is_enemy(cause) ? entity_position(world, attacker) : centre;
    for (int seat = 0; seat < world->player_count; seat++) {
        int damage =
            blast_damage(world, burst, world->players[seat].position, world->players[seat].height,
                         blast_most(world, blast, attacker, entity_of_seat(seat)));
        damage_player(world, entity_of_seat(seat), damage,
                      (struct death){attacker, .cause = (uint8_t)cause}, origin);
    }
    enemies_hear(world, attacker, centre, blast->noise);
}

/* A barrel's short fuse makes a row of them go up one after another. */
void damage_settle(struct world *world, struct actor *actor)
{
    const struct tuning *tuning = world->tuning;
    if (actor->kind != KIND_BARREL) {
        if (actor->pose_ticks >= tuning->enemies.dying_ticks)
            actor_pose(actor, POSE_DEAD);
    } else if (actor->pose_ticks >= tuning->barrel.fuse_ticks) {
        restock_remove(world, actor);
        damage_blast(world, &tuning->barrel.blast, actor, KIND_BARREL, actor->mind.attacker);
    }
}
