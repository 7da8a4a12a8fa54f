#include "game/door.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/beam.h"

/* A door is found this far to either side of the crosshair. */
enum { USE_SLANT = ANGLE_QUARTER / 3 };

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
    if (door->open_ticks == 0)
        world_emit(world, EVENT_DOOR_OPENING, 0, 0, world_tile_middle(world, tile));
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
    struct point offset =
        point_subtract(world->players[0].position, world_tile_middle(world, tile));
    fixed span = FIXED_HALF + world->tuning->player.radius;
    return world->squares[tile].walker != NO_ACTOR || world->squares[tile].pickup != NO_ACTOR ||
           (abs(offset.x) < span && abs(offset.y) < span);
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
        world->seen_from = NO_TILE;
    door->opening = int_min(door->opening + slide, FIXED_ONE);
    if (!door->for_good && --door->open_ticks == 0)
        world_emit(world, EVENT_DOOR_CLOSING, 0, 0, world_tile_middle(world, tile));
}

void doors_tick(struct world *world)
{
    for (int index = 0; index < world->level->door_count; index++) {
        const struct door *door = &world->doors[index];
        if (door->for_good ? door->opening < FIXED_ONE : door->opening || door->open_ticks)
            door_tick(world, index);
    }
}

/* A secret wall that a channel opens is part of a trap, and is not counted as a find. */
static void use_door(struct world *world, int index, bool leaning)
{
    const struct tile *tile = &world->level->tiles[index];
    const struct door_plan *plan = &world->level->doors[tile->door];
    struct point middle = world_tile_middle(world, index);
    if (tile->kind == TILE_SECRET && (leaning || plan->channel))
        return;
    if (!door_yields(world, tile, world->players[0].keys)) {
        if (!leaning || world->players[0].rattle_ticks == 0)
            world_emit(world, EVENT_DOOR_LOCKED, plan->channel ? LOCK_NONE : plan->lock, 0, middle);
        world->players[0].rattle_ticks = TICKS_PER_SECOND;
    } else if (tile->kind == TILE_DOOR) {
        door_open(world, index);
    } else if (!world->doors[tile->door].for_good) {
        door_open_for_good(world, index);
        world->tally.secrets++;
        world_emit(world, EVENT_SECRET, 0, 0, middle);
    }
}

static void leave_level(struct world *world)
{
    const struct score_tuning *score = &world->tuning->score;
    struct tally *tally = &world->tally;
    int64_t spent = (int64_t)world->ticks * score->time_each_second / TICKS_PER_SECOND;
    tally->health_bonus = world_award(world, world->players[0].carry.health * score->health);
    tally->time_bonus = world_award(world, spent < score->time ? score->time - (int)spent : 0);
    tally->secret_bonus = world_award(world, tally->secrets * score->secret);
    world->outcome = OUTCOME_EXITED;
    world_emit(world, EVENT_EXIT, 0, 0, world->players[0].position);
}

void tile_use(struct world *world, int tile, bool leaning)
{
    const struct tile *plan = &world->level->tiles[tile];
    if (world->outcome != OUTCOME_PLAYING)
        return;
    if (tile_slides(plan)) {
        use_door(world, tile, leaning);
    } else if (plan->kind == TILE_EXIT) {
        leave_level(world);
    } else if (plan->kind == TILE_SWITCH && !channel_has_fired(world, plan->channel)) {
        world_emit(world, EVENT_SWITCH, 0, 0, world_tile_middle(world, tile));
        channel_fire(world, plan->channel);
    }
}

static bool is_usable(const struct world *world, const struct tile *tile)
{
    if (tile->kind == TILE_SECRET && world->level->doors[tile->door].channel)
        return false;
    if (tile_slides(tile))
        return world->doors[tile->door].open_ticks == 0;
    return tile->kind == TILE_EXIT ||
           (tile->kind == TILE_SWITCH && !channel_has_fired(world, tile->channel));
}

const struct tile *world_usable(const struct world *world)
{
    static const int slants[] = {0, -USE_SLANT, USE_SLANT};
    const struct player *player = &world->players[0];
    for (int i = 0; i < COUNT(slants); i++) {
        struct point heading = angle_heading((angle)(player->facing + slants[i]));
        struct point reach = point_scale(heading, world->tuning->player.use_reach);
        struct beam beam = beam_start(world, player->position, point_add(player->position, reach));
        if (beam_strikes(world, &beam) && is_usable(world, &world->level->tiles[beam.tile]))
            return &world->level->tiles[beam.tile];
    }
    return NULL;
}

void channel_fire(struct world *world, int channel)
{
    if (channel == 0 || channel_has_fired(world, channel))
        return;
    world->channels |= channel_bit(channel);
    world_emit(world, EVENT_CHANNEL, channel, 0, world->players[0].position);
    for (int index = 0; index < world->level->door_count; index++)
        if (world->level->doors[index].channel == channel)
            door_open_for_good(world, door_tile(world, index));
}

void channel_count_off(struct world *world, const struct actor *actor)
{
    if (--world->channel_waits[actor->mind.channel] == 0)
        channel_fire(world, actor->mind.channel);
}
