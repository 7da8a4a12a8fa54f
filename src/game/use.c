#include "game/use.h"

#include <stddef.h>

#include "base/util.h"
#include "game/beam.h"
#include "game/door.h"
#include "game/exit.h"
#include "game/passage.h"
#include "game/player.h"

/* A door is found this far to either side of the crosshair. */
enum { USE_SLANT = ANGLE_QUARTER / 3 };

/* A secret wall that a channel opens is part of a trap, and is not counted as a find. */
static void use_door(struct world *world, struct player *player, int index, bool leaning)
{
    const struct tile *tile = &world->level->tiles[index];
    const struct door_plan *plan = &world->level->doors[tile->door];
    struct point middle = world_tile_middle(world, index);
    if (tile->kind == TILE_SECRET && (leaning || plan->channel))
        return;
    if (!door_yields(world, tile, player)) {
        if (!leaning || player->rattle_ticks == 0)
            world_emit(world, EVENT_DOOR_LOCKED, player_entity(world, player), middle)->lock =
                plan->channel || world->doors[tile->door].shut ? LOCK_NONE : plan->lock;
        player->rattle_ticks = TICKS_PER_SECOND;
    } else if (tile->kind == TILE_DOOR) {
        door_open(world, index);
    } else if (!world->doors[tile->door].for_good) {
        door_open_for_good(world, index);
        world->tally.secrets++;
        world_emit(world, EVENT_SECRET, player_entity(world, player), middle);
    }
}

void tile_use(struct world *world, struct player *player, int tile, bool leaning)
{
    const struct tile *plan = &world->level->tiles[tile];
    if (world->outcome != OUTCOME_PLAYING)
        return;
    if (tile_slides(plan)) {
        use_door(world, player, tile, leaning);
    } else if (tile_is_way_out(world, plan)) {
        exit_reach(world, player);
    } else if (tile_is_switch_to_throw(world, plan)) {
        world_emit(world, EVENT_SWITCH, player_entity(world, player),
                   world_tile_middle(world, tile));
        channel_fire(world, plan->channel);
    }
}

static bool is_usable(const struct world *world, const struct tile *tile)
{
    if (tile->kind == TILE_SECRET && world->level->doors[tile->door].channel)
        return false;
    if (tile_slides(tile))
        return world->doors[tile->door].open_ticks == 0;
    return tile_is_way_out(world, tile) || tile_is_switch_to_throw(world, tile);
}

/* The first tile within arm's reach that is not open, if it is at the player's height; or NULL. */
static const struct tile *touch(const struct world *world, struct beam beam)
{
    while (beam_advance(&beam)) {
        const struct tile *tile = &world->level->tiles[beam.tile];
        if (!tile_is_solid(tile) && !passage_fits(world, beam_previous(&beam), beam.tile))
            return NULL;
        if (!tile_is_open(world, beam.tile, DOOR_CLEAR))
            return tile;
    }
    return NULL;
}

const struct tile *world_usable(const struct world *world, const struct player *player)
{
    static const int slants[] = {0, -USE_SLANT, USE_SLANT};
    for (int i = 0; i < COUNT(slants); i++) {
        struct point heading = angle_heading((angle)(player->facing + slants[i]));
        struct point reach = point_scale(heading, world->tuning->player.use_reach);
        const struct tile *tile =
            touch(world, beam_start(world, player->position, point_add(player->position, reach)));
        if (tile && is_usable(world, tile))
            return tile;
    }
    return NULL;
}
