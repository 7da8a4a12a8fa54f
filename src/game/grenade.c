#include "game/grenade.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/damage.h"
#include "game/door.h"
#include "game/player.h"

void grenade_throw(struct world *world, struct player *player)
{
    const struct grenade_tuning *tuning = &world->tuning->grenade;
    if (player->carry.ammo[AMMO_GRENADES] == 0 || player->throw_ticks > 0)
        return;
    struct actor *grenade = actor_add(world, KIND_GRENADE, player->position);
    if (!grenade)
        return;
    player->carry.ammo[AMMO_GRENADES]--;
    player->throw_ticks = tuning->interval_ticks;
    grenade->facing = player->facing;
    grenade->height = tuning->height;
    grenade->flight.velocity = point_scale(angle_heading(player->facing), tuning->speed);
    grenade->flight.climb = tuning->climb;
    grenade->flight.thrower = player_entity(world, player);
    player_emit(world, player, EVENT_GRENADE_THROWN);
}

/* Moves along one axis, or turns back at a wall. Returns whether it turned back. */
static bool move_along(struct world *world, struct actor *grenade, fixed *coordinate, fixed *speed)
{
    fixed before = *coordinate;
    *coordinate += *speed / TICKS_PER_SECOND;
    if (tile_is_open(world, world_tile_at(world, grenade->position), DOOR_CLEAR))
        return false;
    *coordinate = before;
    *speed = -fixed_multiply(*speed, world->tuning->grenade.wall_bounce);
    return true;
}

/* Returns whether it bounced. */
static bool fall(const struct grenade_tuning *tuning, struct actor *grenade)
{
    struct trajectory *flight = &grenade->flight;
    fixed pull = tuning->gravity / TICKS_PER_SECOND;
    /* The mean speed over the tick keeps it on the true parabola. */
    fixed drop = (pull / 2 - flight->climb) / TICKS_PER_SECOND;
    if (grenade->height > drop) {
        grenade->height -= drop;
        flight->climb -= pull;
        return false;
    }
    /* It lands part way through the tick, and no faster than it was falling then. */
    flight->climb -= (fixed)((int64_t)pull * grenade->height / int_max(drop, 1));
    grenade->height = 0;
    bool bounces = -flight->climb > tuning->bounce_speed;
    flight->climb = bounces ? -fixed_multiply(flight->climb, tuning->floor_bounce) : 0;
    flight->velocity =
        point_scale(flight->velocity, bounces ? tuning->floor_grip : tuning->rolling);
    return bounces;
}

void grenade_tick(struct world *world, struct actor *grenade)
{
    const struct grenade_tuning *tuning = &world->tuning->grenade;
    bool bounced = move_along(world, grenade, &grenade->position.x, &grenade->flight.velocity.x);
    bounced |= move_along(world, grenade, &grenade->position.y, &grenade->flight.velocity.y);
    bounced |= fall(tuning, grenade);
    door_open(world, world_tile_at(world, grenade->position));
    if (bounced)
        world_emit(world, EVENT_GRENADE_BOUNCED, grenade->flight.thrower, grenade->position);
    if (grenade->pose_ticks >= tuning->fuse_ticks) {
        struct point centre = grenade->position;
        actor_remove(world, grenade);
        damage_blast(world, &tuning->blast, centre, KIND_GRENADE, grenade->flight.thrower);
    }
}
