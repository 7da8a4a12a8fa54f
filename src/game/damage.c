#include "game/damage.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/enemy.h"
#include "game/pickup.h"
#include "game/scavenger.h"
#include "game/walk.h"

static void die(struct world *world, struct actor *victim, int attacker)
{
    const struct body_tuning *body = &world->tuning->bodies[victim->kind];
    int tile = world_tile_at(world, victim->position);
    victim->health = 0;
    actor_pose(victim, POSE_DYING);
    world_emit(world, EVENT_ACTOR_DIED, victim->kind, attacker == THE_PLAYER, victim->position);
    if (kind_is_enemy(victim->kind)) {
        world->tally.kills++;
        walk_release(world, victim);
        door_open_for_good(world, tile);
    } else {
        world->squares[tile].fixture = NO_ACTOR;
    }
    if (victim->kind == KIND_SCAVENGER || victim->kind == KIND_NEST)
        scavenger_spill(world, victim);
    victim->mind.other = attacker;
    world_award(world, body->score);
    pickup_drop(world, body->coin, victim->position);
    pickup_drop(world, body->drop, victim->position);
    channel_count_off(world, victim);
}

static void advance_phase(struct world *world, struct actor *boss)
{
    int full = world->tuning->bodies[KIND_WARDEN].health;
    while (boss->phase + 1 < BOSS_PHASES &&
           boss->health <
               percent_of(full, world->tuning->later_phases[boss->phase].below_percent)) {
        boss->phase++;
        enemy_flinch(boss);
        world_emit(world, EVENT_BOSS_PHASE, boss->phase, 0, boss->position);
    }
}

void damage_actor(struct world *world, struct actor *victim, struct blow blow)
{
    const struct body_tuning *body = &world->tuning->bodies[victim->kind];
    int armour = percent_of(body->armour, 100 - blow.piercing_percent);
    victim->health -= int_max(blow.damage - armour, 1);
    world_emit(world, EVENT_ACTOR_HURT, victim->kind, blow.attacker == THE_PLAYER,
               victim->position);
    if (!actor_is_alive(victim)) {
        die(world, victim, blow.attacker);
    } else if (actor_is_hostile(victim)) {
        enemy_provoke(world, victim, blow.attacker);
        if (random_chance(&world->combat, percent_of(body->flinch_percent, blow.stagger_percent)))
            enemy_flinch(victim);
        if (victim->kind == KIND_WARDEN)
            advance_phase(world, victim);
    }
}

void damage_player(struct world *world, int damage, enum kind cause, struct point source)
{
    struct carry *carry = &world->players[0].carry;
    if (world->outcome != OUTCOME_PLAYING || damage <= 0)
        return;
    damage = int_max(percent_of(damage, world_skill(world)->damage_percent), 1);
    carry->health = int_max(carry->health - damage, 0);
    world_emit(world, EVENT_PLAYER_HURT, cause, damage, source);
    if (carry->health == 0) {
        world->outcome = OUTCOME_DIED;
        world_emit(world, EVENT_PLAYER_DIED, cause, 0, source);
    }
}

void damage_by_enemy(struct world *world, int victim, int damage, int attacker)
{
    const struct actor *enemy = &world->actors[attacker];
    if (victim == THE_PLAYER)
        damage_player(world, damage, enemy->kind, enemy->position);
    else if (actor_is_alive(&world->actors[victim]))
        damage_actor(world, &world->actors[victim], (struct blow){damage, 0, 100, attacker});
}

/* Falls evenly from `most` at the centre to nothing at the radius. */
static int blast_damage(const struct world *world, const struct blast_tuning *blast,
                        struct point centre, struct point position, int most)
{
    if (!point_within(centre, position, blast->radius) || !world_sight(world, centre, position))
        return 0;
    fixed depth = blast->radius - point_distance(centre, position);
    return (int)((int64_t)most * depth / blast->radius);
}

void damage_blast(struct world *world, const struct blast_tuning *blast, struct point centre,
                  enum kind cause, int attacker)
{
    world_emit(world, EVENT_EXPLOSION, 0, 0, centre);
    for (int index = 0; index < world->fighter_count; index++) {
        struct actor *victim = &world->actors[index];
        if (!actor_is_alive(victim) || (index == attacker && cause != KIND_BARREL))
            continue;
        int damage = blast_damage(world, blast, centre, victim->position, blast->damage);
        if (damage > 0)
            damage_actor(world, victim, (struct blow){damage, 100, 100, attacker});
    }
    int harm = blast_damage(world, blast, centre, world->players[0].position, blast->player_damage);
    /* A rocket may burst on any side of the player, who needs to know where it was fired from. */
    damage_player(world, harm, cause,
                  kind_is_enemy(cause) ? world->actors[attacker].position : centre);
    enemies_hear(world, centre, blast->noise);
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
        damage_blast(world, &tuning->barrel.blast, actor->position, KIND_BARREL, actor->mind.other);
    }
}
