#include "game/match/deathmatch.h"

#include "game/arrival.h"
#include "game/door.h"
#include "game/match/query.h"
#include "game/passage.h"

enum { TAKEN = -1 };

bool deathmatch_admits(enum kind kind)
{
    return !kind_is_enemy(kind) && !kind_is_key(kind) && kind != KIND_NEST && kind != KIND_COIN &&
           kind != KIND_TREASURE;
}

void deathmatch_open_level(struct world *world)
{
    const struct level *level = world->level;
    for (int channel = 1; channel <= LEVEL_CHANNEL_LIMIT; channel++)
        channel_fire(world, channel);
    world->event_count = 0;
    for (int index = 1; index <= level->terrain.mover_count; index++)
        world->movers[index].floor = passage_resting_floor(level, world->channels, index);
}

/* The square of a start's distance from the nearest opponent, or TAKEN. */
static int64_t clearance(const struct world *world, int start, const struct player *comer)
{
    int tile = level_start_tile(world->level, start);
    int64_t least = INT64_MAX;
    for (const struct player *other = world->players; other < world->players + world->player_count;
         other++) {
        int64_t apart = point_distance_squared(other->position, world_tile_middle(world, tile));
        if (other != comer && player_is_standing(other) && apart < least)
            least = apart;
    }
    return arrival_is_vacant(world, tile, comer) ? least : TAKEN;
}

static int count_above(const int64_t *clearances, int count, int64_t least)
{
    int above = 0;
    for (int i = 0; i < count; i++)
        above += clearances[i] > least;
    return above;
}

/* At random among the farther half of the free ones; or among all, if none is free. */
static int choose_start(struct world *world, const struct player *comer)
{
    int64_t clearances[LEVEL_START_LIMIT];
    int count = world->level->start_count, choices[LEVEL_START_LIMIT] = {0}, found = 0;
    for (int start = 0; start < count; start++)
        clearances[start] = clearance(world, start, comer);
    int half = int_max((count_above(clearances, count, TAKEN) + 1) / 2, 1);
    for (int start = 0; start < count; start++)
        if (count_above(clearances, count, clearances[start]) < half)
            choices[found++] = start;
    return choices[random_between(&world->wandering, 0, found - 1)];
}

void deathmatch_place(struct world *world, struct player *player)
{
    const struct level *level = world->level;
    const struct level_start *start = &level->starts[choose_start(world, player)];
    arrival_place_near(world, player, point_of_tile(start->x, start->y), start->facing);
    for (int index = 0; index < level->door_count; index++)
        if (level->doors[index].lock != LOCK_NONE)
            player->keys |= 1 << level->doors[index].lock;
}

void deathmatch_judge(struct world *world)
{
    bool over = deathmatch_ticks_left(world) == 0;
    for (int seat = 0; seat < world->player_count; seat++)
        over |= world->players[seat].carry.score >= world->tuning->deathmatch.score_limit;
    if (over)
        world->outcome = OUTCOME_DECIDED;
}
