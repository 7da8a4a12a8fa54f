#include "game/damage.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/blast.h"
#include "game/boss.h"
#include "game/door.h"
#include "game/enemy.h"
#include "game/foe.h"
#include "game/injury.h"
#include "game/match/rally.h"
#include "game/match/restock.h"
#include "game/pickup.h"
#include "game/player.h"
#include "game/power.h"
#include "game/scavenger.h"
#include "game/walk.h"

struct event *damage_emit(struct world *world, enum event_type type, entity attacker, entity victim,
                          enum kind kind, struct point position)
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
    damage_emit(world, EVENT_ACTOR_DIED, attacker, actor_index(world, victim), victim->kind,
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
    damage_emit(world, EVENT_ACTOR_HURT, blow.attacker, actor_index(world, victim), victim->kind,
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

void damage_by_enemy(struct world *world, entity victim, int damage, int attacker)
{
    const struct actor *enemy = &world->actors[attacker];
    if (entity_is_player(victim))
        injury_deal(world, victim, damage, (struct death){attacker, .cause = enemy->kind},
                    enemy->position);
    else if (actor_is_alive(&world->actors[victim]))
        damage_actor(world, &world->actors[victim], (struct blow){damage, 0, 100, attacker});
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
        blast_burst(world, &tuning->barrel.blast, actor, KIND_BARREL, actor->mind.attacker);
    }
}
