#include "game/attack.h"

#include "game/actor.h"
#include "game/beam.h"
#include "game/damage.h"
#include "game/ground.h"
#include "game/missile.h"
#include "game/player.h"

static bool is_in_reach(const struct world *world, const struct actor *actor, fixed reach)
{
    return point_within(actor->position, entity_position(world, actor->mind.foe), reach) &&
           height_is_in_reach(actor->height, entity_height(world, actor->mind.foe), reach);
}

bool attack_is_clear(const struct world *world, const struct actor *actor)
{
    const struct tactics *tactics = actor_tactics(world, actor);
    struct point foe = entity_position(world, actor->mind.foe);
    if (!point_within(actor->position, foe, tactics->range))
        return false;
    if (tactics->missile == KIND_NONE)
        return is_in_reach(world, actor, tactics->range);
    struct shot shot = {actor->position,
                        point_toward(actor->position, foe, FIXED_ONE),
                        actor->height + MISSILE_HEIGHT,
                        0,
                        point_distance(actor->position, foe),
                        actor_index(world, actor)};
    if (!missile_slope(world, actor, foe, &shot.slope))
        return false;
    entity struck = beam_shoot(world, &shot).struck;
    return !entity_is_actor(struck) || struck == actor->mind.foe ||
           world->actors[struck].kind == KIND_BARREL;
}

void attack_begin(struct world *world, struct actor *actor)
{
    actor_enter(actor, STATE_ATTACK);
    actor_pose(actor, POSE_WIND_UP);
    actor->mind.shots_left = actor_tactics(world, actor)->burst;
    actor_emit(world, actor, EVENT_ENEMY_WIND_UP);
}

static void strike(struct world *world, struct actor *actor, const struct tactics *tactics)
{
    struct point foe = entity_position(world, actor->mind.foe);
    if (is_in_reach(world, actor, tactics->range + world->tuning->enemies.lunge) &&
        world_sight(world, actor->position, foe))
        damage_by_enemy(world, actor->mind.foe, tactics->damage, actor_index(world, actor));
}

static void shoot(struct world *world, struct actor *actor, const struct tactics *tactics)
{
    int aim = actor->facing + random_between(&world->combat, -tactics->scatter, tactics->scatter);
    int leftmost = aim - tactics->fan_angle * (tactics->fan - 1) / 2;
    for (int i = 0; i < tactics->fan; i++)
        missile_launch(world, actor, (angle)(leftmost + i * tactics->fan_angle));
}

static void deliver(struct world *world, struct actor *actor, const struct tactics *tactics)
{
    actor->pose = POSE_ATTACK;
    actor->pose_ticks = 0;
    actor->mind.shots_left--;
    actor->mind.cooldown_ticks = actor_cooldown_ticks(world, actor);
    actor_emit(world, actor, EVENT_ENEMY_ATTACK);
    if (tactics->missile == KIND_NONE)
        strike(world, actor, tactics);
    else
        shoot(world, actor, tactics);
}

/* It aims where it last saw its foe and never ahead, so moving or hiding is a defence. */
void attack_tick(struct world *world, struct actor *actor)
{
    const struct tactics *tactics = actor_tactics(world, actor);
    if (actor->mind.sees)
        actor->facing = point_bearing(actor->position, actor->mind.goal);
    int wait = actor->pose == POSE_WIND_UP ? tactics->wind_up_ticks : tactics->burst_ticks;
    if (actor->mind.shots_left > 0) {
        if (actor->pose_ticks >= wait)
            deliver(world, actor, tactics);
    } else if (actor->pose_ticks >= world->tuning->enemies.recover_ticks) {
        actor_enter(actor, STATE_CHASE);
        actor_pose(actor, POSE_STAND);
    }
}
