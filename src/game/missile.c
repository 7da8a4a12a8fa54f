#include "game/missile.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/blast.h"
#include "game/damage.h"
#include "game/ground.h"
#include "game/player.h"
#include "game/sight.h"

/* It bursts clear of the wall. */
enum { BURST_GAP = FIXED_ONE / 16 };

bool missile_slope(const struct world *world, const struct actor *shooter, struct point place,
                   fixed *slope)
{
    fixed feet = ground_under(world, place);
    *slope = (fixed)((int64_t)(feet - shooter->height) * FIXED_ONE /
                     int_max(point_distance(shooter->position, place), FIXED_HALF));
    return !world->level->has_terrain ||
           sight_slope(world, shooter->position, shooter->height + MISSILE_HEIGHT, place, feet,
                       MISSILE_HEIGHT, slope);
}

void missile_launch(struct world *world, const struct actor *shooter, angle direction)
{
    const struct tactics *tactics = actor_tactics(world, shooter);
    struct actor *missile = actor_add(world, tactics->missile, shooter->position);
    if (!missile)
        return;
    missile->facing = direction;
    missile->height = shooter->height + MISSILE_HEIGHT;
    missile_slope(world, shooter, shooter->mind.goal, &missile->flight.slope);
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
        world_emit(world, EVENT_WALL_HIT, spent.mind.attacker, spent.position)->height =
            spent.height;
    else
        damage_by_enemy(world, victim, spent.flight.damage, spent.mind.attacker);
    if (blast->radius > 0)
        blast_burst(world, blast, &spent, world->actors[spent.mind.attacker].kind,
                    spent.mind.attacker);
}

void missile_tick(struct world *world, struct actor *missile)
{
    struct point heading = angle_heading(missile->facing);
    fixed length = point_along(missile->flight.velocity, heading) / TICKS_PER_SECOND;
    struct shot shot = {missile->position,     heading, missile->height,
                        missile->flight.slope, length,  missile->mind.attacker};
    struct impact hit = beam_shoot(world, &shot);
    fixed flown = hit.stopped ? int_max(hit.distance - BURST_GAP, 0) : length;
    missile->position = point_add(missile->position, point_scale(heading, flown));
    missile->height = shot_height(&shot, flown);
    if (hit.stopped)
        land(world, missile, hit.struck);
}
