#include "game/missile.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/beam.h"
#include "game/damage.h"
#include "game/player.h"

/* A little below the eye, so that it can be seen coming; and it bursts clear of the wall. */
enum { FLYING_HEIGHT = FIXED_ONE * 2 / 5, BURST_GAP = FIXED_ONE / 16 };

void missile_launch(struct world *world, const struct actor *shooter, angle direction)
{
    const struct tactics *tactics = actor_tactics(world, shooter);
    struct actor *missile = actor_add(world, tactics->missile, shooter->position);
    if (!missile)
        return;
    missile->facing = direction;
    missile->height = FLYING_HEIGHT;
    missile->mind.attacker = actor_index(world, shooter);
    missile->flight.damage = tactics->damage;
    missile->flight.velocity = point_scale(angle_heading(direction),
                                           percent_of(world->tuning->missiles[missile->kind].speed,
                                                      world_skill(world)->missile_speed_percent));
}

static void land(struct world *world, struct actor *missile, entity victim)
{
    /* A drop may take over its slot. */
    struct actor spent = *missile;
    const struct blast_tuning *blast = &world->tuning->missiles[spent.kind].blast;
    actor_remove(world, missile);
    if (!entity_is_present(world, victim))
        world_emit(world, EVENT_WALL_HIT, spent.mind.attacker, spent.position);
    else
        damage_by_enemy(world, victim, spent.flight.damage, spent.mind.attacker);
    if (blast->radius > 0)
        damage_blast(world, blast, spent.position, world->actors[spent.mind.attacker].kind,
                     spent.mind.attacker);
}

void missile_tick(struct world *world, struct actor *missile)
{
    struct point heading = angle_heading(missile->facing);
    fixed length = point_along(missile->flight.velocity, heading) / TICKS_PER_SECOND;
    struct impact hit =
        beam_shoot(world, missile->position, heading, length, missile->mind.attacker);
    fixed flown = hit.stopped ? int_max(hit.distance - BURST_GAP, 0) : length;
    missile->position = point_add(missile->position, point_scale(heading, flown));
    if (hit.stopped)
        land(world, missile, hit.struck);
}
