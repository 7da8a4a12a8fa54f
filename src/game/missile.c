#include "game/missile.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/beam.h"
#include "game/damage.h"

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
    missile->mind.other = actor_index(world, shooter);
    missile->mind.damage = tactics->damage;
    missile->mind.velocity = point_scale(angle_heading(direction),
                                         percent_of(world->tuning->missiles[missile->kind].speed,
                                                    world_skill(world)->missile_speed_percent));
}

static void land(struct world *world, struct actor *missile, int victim)
{
    /* A drop may take over its slot. */
    struct actor spent = *missile;
    const struct blast_tuning *blast = &world->tuning->missiles[spent.kind].blast;
    actor_remove(world, missile);
    if (victim == NO_ACTOR || (victim != THE_PLAYER && !actor_is_alive(&world->actors[victim])))
        world_emit(world, EVENT_WALL_HIT, spent.kind, 0, spent.position);
    else
        damage_by_enemy(world, victim, spent.mind.damage, spent.mind.other);
    if (blast->radius > 0)
        damage_blast(world, blast, spent.position, world->actors[spent.mind.other].kind,
                     spent.mind.other);
}

void missile_tick(struct world *world, struct actor *missile)
{
    struct point heading = angle_heading(missile->facing);
    fixed length = point_along(missile->mind.velocity, heading) / TICKS_PER_SECOND;
    struct impact hit = beam_shoot(world, missile->position, heading, length, missile->mind.other);
    fixed flown = hit.stopped ? int_max(hit.distance - BURST_GAP, 0) : length;
    missile->position = point_add(missile->position, point_scale(heading, flown));
    if (hit.stopped)
        land(world, missile, hit.actor);
}
