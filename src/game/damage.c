#include "game/damage.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/boss.h"
#include "game/door.h"
#include "game/enemy.h"
#include "game/foe.h"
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
    entity scorer = entity_is_player(attacker) ? attacker : player_nearest(world, victim->position);
    player_award(world, entity_player(world, scorer), world->tuning->bodies[victim->kind].score);
}

static void die(struct world *world, struct actor *victim, entity attacker)
{
    const struct body_tuning *body = &world->tuning->bodies[victim->kind];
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
    award_kill(world, victim, attacker);
    pickup_drop(world, body->coin, victim->position);
    pickup_drop(world, body->drop, victim->position);
    channel_count_off(world, victim);
}

void damage_actor(struct world *world, struct actor *victim, struct blow blow)
{
    assert(actor_is_alive(victim) && blow.attacker != NOBODY);
    const struct body_tuning *body = &world->tuning->bodies[victim->kind];
    if (entity_is_player(blow.attacker))
        blow.damage = powers_dealt(world, entity_player(world, blow.attacker), blow.damage);
    int armour = percent_of(body->armour, 100 - blow.piercing_percent);
    int damage = int_max(percent_of(blow.damage - armour, 100 - actor_plating(world, victim)), 1);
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
}

static bool anyone_lives(const struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (world->players[seat].carry.health > 0)
            return true;
    return false;
}

/* Returns what gets through. */
static int wear_armour(const struct vest_tuning *vest, struct carry *carry, int damage)
{
    int stopped = int_min(percent_of(damage, vest->share_percent), carry->armour);
    carry->armour -= stopped;
    return damage - stopped;
}

/* The wound comes from `origin`, as far as the player can tell. */
static void damage_player(struct world *world, entity victim, struct blow blow, enum kind cause,
                          struct point origin)
{
    struct carry *carry = &entity_player(world, victim)->carry;
    if (carry->health == 0 || blow.damage <= 0 || !entity_can_harm(blow.attacker, victim))
        return;
    int damage = int_max(percent_of(blow.damage, world_skill(world)->damage_percent), 1);
    damage = powers_taken(world, entity_player(world, victim), damage);
    if (damage == 0) {
        emit_blow(world, EVENT_DEFLECTED, blow.attacker, victim, cause, origin);
        return;
    }
    damage = wear_armour(&world->tuning->vest, carry, damage);
    carry->health = int_max(carry->health - damage, 0);
    emit_blow(world, EVENT_PLAYER_HURT, blow.attacker, victim, cause, origin)->amount = damage;
    if (carry->health == 0)
        emit_blow(world, EVENT_PLAYER_DIED, blow.attacker, victim, cause, origin);
    if (!anyone_lives(world))
        world->outcome = OUTCOME_DIED;
}

void damage_by_enemy(struct world *world, entity victim, int damage, int attacker)
{
    const struct actor *enemy = &world->actors[attacker];
    struct blow blow = {damage, 0, 100, attacker};
    if (entity_is_player(victim))
        damage_player(world, victim, blow, enemy->kind, enemy->position);
    else if (actor_is_alive(&world->actors[victim]))
        damage_actor(world, &world->actors[victim], blow);
}

void damage_by_floor(struct world *world, const struct player *victim,
                     const struct floor_effect *effect)
{
    damage_player(world, player_entity(world, victim),
                  (struct blow){effect->damage, 100, 100, NOBODY}, effect->hazard,
                  victim->position);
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
        int damage = blast_damage(world, burst, world->players[seat].position,
                                  world->players[seat].height, blast->player_damage);
        damage_player(world, entity_of_seat(seat), (struct blow){damage, 100, 100, attacker}, cause,
                      origin);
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
        actor_remove(world, actor);
        damage_blast(world, &tuning->barrel.blast, actor, KIND_BARREL, actor->mind.attacker);
    }
}
