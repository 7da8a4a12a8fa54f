#include "game/flame.h"

#include <stdlib.h>

#include "game/actor.h"
#include "game/damage.h"
#include "game/ground.h"
#include "game/injury.h"
#include "game/match/trail.h"
#include "game/player.h"

/* It goes round bodies and props, so only what stops sight stops it. */
static bool reaches(const struct world *world, const struct player *player,
                    const struct weapon_tuning *gun, angle aim, entity who)
{
    struct spot spot = trail_spot_seen(world, player, who);
    fixed radius = entity_radius(world, who);
    if (!point_within(player->position, spot.position, gun->reach + radius))
        return false;
    struct point offset = point_subtract(spot.position, player->position);
    struct point heading = angle_heading(aim), edge = angle_heading((angle)gun->cone);
    struct point folded = {point_along(offset, heading), abs(point_across(offset, heading))};
    return folded.x > 0 && point_across(folded, edge) <= radius &&
           height_is_in_reach(player->height, spot.height, gun->reach) &&
           world_sight(world, player->position, spot.position);
}

bool flame_touches(const struct world *world, const struct player *player,
                   const struct weapon_tuning *gun, angle aim, const struct actor *actor)
{
    return reaches(world, player, gun, aim, actor_index(world, actor));
}

static void emit_ignited(struct world *world, entity thrower, entity victim, enum kind kind)
{
    struct event *event = world_emit(world, EVENT_IGNITED, thrower, entity_position(world, victim));
    event->target = victim;
    event->kind = kind;
}

void flame_ignite(struct world *world, struct actor *victim, entity thrower, int ticks)
{
    if (victim->burn_ticks == 0 && ticks > 0)
        emit_ignited(world, thrower, actor_index(world, victim), victim->kind);
    victim->burn_ticks = ticks;
    victim->lit_by = thrower;
}

/* A barrel is only lit, which leaves time to step back from it. */
static void scorch_actor(struct world *world, entity thrower, const struct weapon_tuning *gun,
                         struct actor *victim)
{
    flame_ignite(world, victim, thrower, gun->burn_ticks);
    if (victim->kind != KIND_BARREL)
        damage_actor(
            world, victim,
            (struct blow){gun->damage, gun->piercing_percent, gun->stagger_percent, thrower});
}

static void scorch_opponent(struct world *world, const struct player *thrower,
                            const struct weapon_tuning *gun, entity who)
{
    struct player *victim = entity_player(world, who);
    if (victim->safe_ticks == 0 && gun->burn_ticks > 0) {
        victim->lit_by = player_entity(world, thrower);
        if (victim->burn_ticks == 0)
            emit_ignited(world, victim->lit_by, who, KIND_PLAYER);
        victim->burn_ticks = gun->burn_ticks;
    }
    injury_by_weapon(world, who, thrower);
}

void flame_throw(struct world *world, const struct player *player, const struct weapon_tuning *gun,
                 angle aim)
{
    for (entity who = entity_first_target(world); who < world->mortal_count; who++) {
        if (!entity_is_target(world, player, who) || !reaches(world, player, gun, aim, who))
            continue;
        if (entity_is_player(who))
            scorch_opponent(world, player, gun, who);
        else
            scorch_actor(world, player_entity(world, player), gun, &world->actors[who]);
    }
}

void flame_burn_player(struct world *world, struct player *player)
{
    player->burn_ticks--;
    if (world->ticks % world->tuning->burning.interval_ticks == 0)
        injury_by_burning(world, player);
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
