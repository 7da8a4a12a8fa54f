#include "game/grenade.h"

#include "base/util.h"
#include "game/actor.h"
#include "game/blast.h"
#include "game/door.h"
#include "game/ground.h"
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
    player->safe_ticks = 0;
    player->throw_ticks = tuning->interval_ticks;
    grenade->facing = player->facing;
    grenade->height = player->height + tuning->height;
    grenade->flight.velocity = point_scale(angle_heading(player->facing), tuning->speed);
    grenade->flight.climb = tuning->climb;
    grenade->flight.thrower = player_entity(world, player);
    player_emit(world, player, EVENT_GRENADE_THROWN);
}

static bool has_room(const struct world *world, const struct actor *grenade)
{
    int tile = world_tile_at(world, grenade->position);
    return tile_is_open(world, tile, DOOR_CLEAR) &&
           (!world->level->has_terrain || (grenade->height >= ground_floor(world, tile) &&
                                           grenade->height < ground_ceiling(world, tile)));
}

/* Moves along one axis, or turns back at a wall. Returns whether it turned back. */
static bool move_along(struct world *world, struct actor *grenade, fixed *coordinate, fixed *speed)
{
    fixed before = *coordinate;
    *coordinate += *speed / TICKS_PER_SECOND;
    if (has_room(world, grenade))
        return false;
    *coordinate = before;
    *speed = -fixed_multiply(*speed, world->tuning->grenade.wall_bounce);
    return true;
}

/* Returns whether it bounced. */
static bool fall(const struct grenade_tuning *tuning, struct actor *grenade, fixed floor)
{
    struct trajectory *flight = &grenade->flight;
    fixed pull = tuning->gravity / TICKS_PER_SECOND;
    /* The mean speed over the tick keeps it on the true parabola. */
    fixed drop = (pull / 2 - flight->climb) / TICKS_PER_SECOND;
    if (grenade->height - floor > drop) {
        grenade->height -= drop;
        flight->climb -= pull;
        return false;
    }
    /* It lands part way through the tick, and no faster than it was falling then. */
    flight->climb -= (fixed)((int64_t)pull * (grenade->height - floor) / int_max(drop, 1));
    grenade->height = floor;
    bool bounces = -flight->climb > tuning->bounce_speed;
    flight->climb = bounces ? -fixed_multiply(flight->climb, tuning->floor_bounce) : 0;
    flight->velocity =
        point_scale(flight->velocity, bounces ? tuning->floor_grip : tuning->rolling);
    return bounces;
}

/* Brings it back between floor and ceiling. Returns whether it struck the ceiling. */
static bool confine(const struct world *world, struct actor *grenade)
{
    int tile = world_tile_at(world, grenade->position);
    fixed highest = ground_ceiling(world, tile) - 1;
    bool strikes = grenade->height > highest && grenade->flight.climb > 0;
    grenade->height = int_max(int_min(grenade->height, highest), ground_floor(world, tile));
    if (strikes)
        grenade->flight.climb =
            -fixed_multiply(grenade->flight.climb, world->tuning->grenade.wall_bounce);
    return strikes;
}

void grenade_tick(struct world *world, struct actor *grenade)
{
    const struct grenade_tuning *tuning = &world->tuning->grenade;
    bool bounced = world->level->has_terrain && confine(world, grenade);
    bounced |= move_along(world, grenade, &grenade->position.x, &grenade->flight.velocity.x);
    bounced |= move_along(world, grenade, &grenade->position.y, &grenade->flight.velocity.y);
    bounced |= fall(tuning, grenade, ground_under(world, grenade->position));
    door_open(world, world_tile_at(world, grenade->position));
    if (bounced)
        world_emit(world, EVENT_GRENADE_BOUNCED, grenade->flight.thrower, grenade->position);
    if (grenade->pose_ticks >= tuning->fuse_ticks) {
        actor_remove(world, grenade);
        blast_burst(world, &tuning->blast, grenade, KIND_GRENADE, grenade->flight.thrower);
    }
}
