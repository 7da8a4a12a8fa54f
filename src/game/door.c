#include "game/door.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/passage.h"
#include "game/sight.h"

/* A door that a channel has shut closes on the heels of whoever it lets in. */
enum { SHUT_OPEN_TICKS = TICKS_PER_SECOND / 6 };

static bool stays_open(const struct door *door)
{
    return door->for_good && !door->shut;
}

static int door_tile(const struct world *world, int index)
{
    const struct door_plan *plan = &world->level->doors[index];
    return plan->y * world->level->width + plan->x;
}

bool door_yields(const struct world *world, const struct tile *tile, const struct player *player)
{
    if (world->doors[tile->door].shut &&
        passage_is_shut_against(world->level, world->channels, door_tile(world, tile->door),
                                world_tile_at(world, player->position)))
        return false;
    return world->doors[tile->door].for_good ||
           level_door_opens(world->level, tile,
                            (struct door_access){player->keys, world->channels, true});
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
    const struct door_tuning *tuning = &world->tuning->doors;
    door->open_ticks = tuning->slide_ticks + (door->shut ? SHUT_OPEN_TICKS : tuning->open_ticks);
}

void door_open_for_good(struct world *world, int tile)
{
    door_open(world, tile);
    if (tile_slides(&world->level->tiles[tile]))
        world->doors[world->level->tiles[tile].door].for_good = true;
}

static bool is_in_use(const struct world *world, const struct door *door, int tile)
{
    struct point middle = world_tile_middle(world, tile);
    fixed span = FIXED_HALF + world->tuning->player.radius;
    for (int seat = 0; seat < world->player_count; seat++) {
        struct point offset = point_subtract(world->players[seat].position, middle);
        if (abs(offset.x) < span && abs(offset.y) < span &&
            player_is_present(&world->players[seat]))
            return true;
    }
    return world->occupants[tile].walker != NO_ACTOR ||
           (world->occupants[tile].pickup != NO_ACTOR && !door->shut);
}

static void door_tick(struct world *world, int index)
{
    struct door *door = &world->doors[index];
    int tile = door_tile(world, index);
    fixed slide = FIXED_ONE / world->tuning->doors.slide_ticks + 1;
    if (door->opening >= DOOR_PASSABLE && is_in_use(world, door, tile))
        door_open(world, tile);
    if (door->open_ticks == 0) {
        door->opening = int_max(door->opening - slide, 0);
        return;
    }
    if (door->opening < DOOR_CLEAR && door->opening + slide >= DOOR_CLEAR)
        sight_resurvey(world);
    door->opening = int_min(door->opening + slide, FIXED_ONE);
    if (stays_open(door) || --door->open_ticks > 0)
        return;
    world_emit(world, EVENT_DOOR_CLOSING, NOBODY, world_tile_middle(world, tile));
    if (!tile_is_walkable(world, tile, 0))
        flood_forget(&world->flood);
}

void doors_tick(struct world *world)
{
    for (int index = 0; index < world->level->door_count; index++) {
        const struct door *door = &world->doors[index];
        if (stays_open(door) ? door->opening < FIXED_ONE : door->opening || door->open_ticks)
            door_tick(world, index);
    }
}

/* Returns whether it opens. */
static bool door_follow_channels(struct world *world, int index, int channel)
{
    const struct door_plan *plan = &world->level->doors[index];
    struct door *door = &world->doors[index];
    int tile = door_tile(world, index);
    bool was_shut = door->shut;
    door->shut = passage_is_shut(world->level, world->channels, tile);
    door->for_good |= plan->channel == channel;
    if (door->shut) {
        door->open_ticks = int_min(door->open_ticks, SHUT_OPEN_TICKS);
        return false;
    }
    bool opens = plan->channel == channel ||
                 (was_shut && (door->for_good || tile_is_walkable(world, tile, 0)));
    if (opens)
        door_open(world, tile);
    return opens;
}

void channel_fire(struct world *world, int channel)
{
    if (channel == 0 || channel_has_fired(world, channel))
        return;
    world->channels |= channel_bit(channel);
    flood_forget(&world->flood);
    struct event *event = world_emit(world, EVENT_CHANNEL, NOBODY, (struct point){0, 0});
    for (int index = 0; index < world->level->door_count; index++)
        event->amount += door_follow_channels(world, index, channel);
}

void channels_tick(struct world *world)
{
    const struct terrain *terrain = &world->level->terrain;
    for (int i = 0; i < terrain->timer_count; i++) {
        const struct timer_plan *timer = &terrain->timers[i];
        if (channel_has_fired(world, timer->on) && !channel_has_fired(world, timer->channel) &&
            world->timers[i]++ >= timer->ticks)
            channel_fire(world, timer->channel);
    }
}

void channel_count_off(struct world *world, const struct actor *actor)
{
    if (--world->channel_waits[actor->mind.channel] == 0)
        channel_fire(world, actor->mind.channel);
}
