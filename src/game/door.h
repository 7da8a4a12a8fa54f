/* Doors, secret walls, and the channels that open and shut them. */
#pragma once

#include "game/actor.h"

/* How far a door must have slid for sight, sound and shots to pass, and for a body to. */
enum { DOOR_CLEAR = FIXED_HALF, DOOR_PASSABLE = FIXED_ONE * 3 / 4 };

/* Whether a tile is floor, or a door that is open by `least`. */
static inline bool tile_is_open(const struct world *world, int index, fixed least)
{
    const struct tile *tile = &world->level->tiles[index];
    return tile->kind == TILE_FLOOR ||
           (tile_slides(tile) && world->doors[tile->door].opening >= least);
}

/* Whether sight, sound and shots cross it. */
static inline bool tile_is_clear(const struct world *world, int index)
{
    return tile_is_open(world, index, DOOR_CLEAR) || world->level->tiles[index].kind == TILE_BARS;
}

static inline bool channel_has_fired(const struct world *world, int channel)
{
    return world->channels & channel_bit(channel);
}

static inline bool tile_is_switch_to_throw(const struct world *world, const struct tile *tile)
{
    return tile->kind == TILE_SWITCH && !channel_has_fired(world, tile->channel);
}

/* Whether a door or secret is open, or would open for the player. */
bool door_yields(const struct world *world, const struct tile *tile, const struct player *player);

/* Whether one who holds `keys` could walk onto a tile: clear floor, or a door in plain view that
 * yields. */
static inline bool tile_is_walkable(const struct world *world, int index, int keys)
{
    const struct tile *tile = &world->level->tiles[index];
    if (tile->kind == TILE_FLOOR)
        return actor_obstacle(world, index) == NO_ACTOR;
    return tile_slides(tile) &&
           (world->doors[tile->door].open_ticks > 0 ||
            level_door_opens(world->level, tile,
                             (struct door_access){keys, world->channels, false}));
}

/* Opens the door on a tile, if there is one, or keeps it open longer. */
void door_open(struct world *world, int tile);

/* The same, and it never closes again. */
void door_open_for_good(struct world *world, int tile);

void doors_tick(struct world *world);

/* Fires the channels that follow others, when their time comes. */
void channels_tick(struct world *world);

void channel_fire(struct world *world, int channel);

/* Call when an actor has died or been picked up. */
void channel_count_off(struct world *world, const struct actor *actor);
