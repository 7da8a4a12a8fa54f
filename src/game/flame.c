#include "game/flame.h"

#include <stdlib.h>

#include "game/actor.h"
#include "game/damage.h"
#include "game/ground.h"

/* It goes round bodies and props, so only what stops sight stops it. */
bool flame_touches(const struct world *world, const struct player *player,
                   const struct weapon_tuning *gun, angle aim, const struct actor *actor)
{
    fixed radius = actor_radius(world, actor);
    if (!point_within(player->position, actor->position, gun->reach + radius))
        return false;
    struct point offset = point_subtract(actor->position, player->position);
    struct point heading = angle_heading(aim), edge = angle_heading((angle)gun->cone);
    struct point folded = {point_along(offset, heading), abs(point_across(offset, heading))};
    return folded.x > 0 && point_across(folded, edge) <= radius &&
           height_is_in_reach(player->height, actor->height, gun->reach) &&
           world_sight(world, player->position, actor->position);
}

static void ignite(struct world *world, struct actor *victim, entity thrower, int ticks)
{
    if (victim->burn_ticks == 0 && ticks > 0) {
        struct event *event = world_emit(world, EVENT_IGNITED, thrower, victim->position);
        event->target = actor_index(world, victim);
        event->kind = victim->kind;
    }
    victim->burn_ticks = ticks;
    victim->lit_by = thrower;
}

/* A barrel is only lit, which leaves time to step back from it. */
void flame_throw(struct world *world, const struct player *player, const struct weapon_tuning *gun,
                 angle aim)
{
    struct blow blow = {.damage = gun->damage,
                        .piercing_percent = gun->piercing_percent,
                        .stagger_percent = gun->stagger_percent,
                        .attacker = player_entity(world, player)};
    for (int index = 0; index < world->fighter_count; index++) {
        struct actor *victim = &world->actors[index];
        if (!actor_is_alive(victim) || !flame_touches(world, player, gun, aim, victim))
            continue;
        ignite(world, victim, blow.attacker, gun->burn_ticks);
        if (victim->kind != KIND_BARREL)
            damage_actor(world, victim, blow);
    }
}

/* It hurts by the world's clock, so that lighting it again does not put off the next wound. */
void flame_burn(struct world *world, struct actor *actor)
{
    const struct burning_tuning *burning = &world->tuning->burning;
    if (actor_is_alive(actor) && world->ticks % burning->interval_ticks == 0)
        damage_actor(world, actor,
                     (struct blow){.damage = burning->damage,
                                   .piercing_percent = 100,
                                   .attacker = actor->lit_by});
    actor->burn_ticks = actor->pose == POSE_DEAD ? 0 : actor->burn_ticks - 1;
}
