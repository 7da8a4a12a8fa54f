#include "game/door.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"

static int door_tile(const struct world *world, int index)
{
    const struct door_plan *plan = &world->level->doors[index];
    return plan->y * world->level->width + plan->x;
}

bool door_yields(const struct world *world, const struct tile *tile, int keys)
{
    return world->doors[tile->door].for_good ||
           level_door_opens(world->level, tile, (struct door_access){keys, world->channels, true});
}

void door_open(struct world *world, int tile)
{
    const struct tile *plan = &world->level->tiles[tile];
    if (!tile_slides(plan))
        return;
    struct door *door = &world->doors[plan->door];
    if (!tile_is_walkable(world, tile, 0))
        flood_forget(&world->flood);
    if (door->open_ticks == 0)
        world_emit(world, EVENT_DOOR_OPENING, NOBODY, world_tile_middle(world, tile));
    door->open_ticks = world->tuning->doors.slide_ticks + world->tuning->doors.open_ticks;
}

void door_open_for_good(struct world *world, int tile)
{
    door_open(world, tile);
    if (tile_slides(&world->level->tiles[tile]))
        world->doors[world->level->tiles[tile].door].for_good = true;
}

static bool is_in_use(const struct world *world, int tile)
{
    struct point middle = world_tile_middle(world, tile);
    fixed span = FIXED_HALF + world->tuning->player.radius;
    for (int seat = 0; seat < world->player_count; seat++) {
        struct point offset = point_subtract(world->players[seat].position, middle);
        if (abs(offset.x) < span && abs(offset.y) < span &&
            player_is_present(&world->players[seat]))
            return true;
    }
    return world->occupants[tile].walker != NO_ACTOR || world->occupants[tile].pickup != NO_ACTOR;
}

static void door_tick(struct world *world, int index)
{
    struct door *door = &world->doors[index];
    int tile = door_tile(world, index);
    fixed slide = FIXED_ONE / world->tuning->doors.slide_ticks + 1;
    if (door->opening >= DOOR_PASSABLE && is_in_use(world, tile))
        door_open(world, tile);
    if (door->open_ticks == 0) {
        door->opening = int_max(door->opening - slide, 0);
        return;
    }
    if (door->opening < DOOR_CLEAR && door->opening + slide >= DOOR_CLEAR)
        for (int seat = 0; seat < world->player_count; seat++)
            world->players[seat].seen_from = NO_TILE;
    door->opening = int_min(door->opening + slide, FIXED_ONE);
    if (door->for_good || --door->open_ticks > 0)
        return;
    world_emit(world, EVENT_DOOR_CLOSING, NOBODY, world_tile_middle(world, tile));
    if (!tile_is_walkable(world, tile, 0))
        flood_forget(&world->flood);
}

void doors_tick(struct world *world)
{
    for (int index = 0; index < world->level->door_count; index++) {
        const struct door *door = &world->doors[index];
        if (door->for_good ? door->opening < FIXED_ONE : door->opening || door->open_ticks)
            door_tick(world, index);
    }
}

void channel_fire(struct world *world, int channel)
{
    if (channel == 0 || channel_has_fired(world, channel))
        return;
    world->channels |= channel_bit(channel);
    flood_forget(&world->flood);
    struct event *event = world_emit(world, EVENT_CHANNEL, NOBODY, (struct point){0, 0});
    for (int index = 0; index < world->level->door_count; index++)
        if (world->level->doors[index].channel == channel) {
            door_open_for_good(world, door_tile(world, index));
            event->amount++;
        }
}

void channel_count_off(struct world *world, const struct actor *actor)
{
    if (--world->channel_waits[actor->mind.channel] == 0)
        channel_fire(world, actor->mind.channel);
}
