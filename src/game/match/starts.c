#include "game/match/starts.h"

#include <string.h>

#include "game/arrival.h"
#include "game/match/query.h"
#include "game/passage.h"

enum { TAKEN = -1, ADDED_STARTS = 15 };

/* A secret room stays secret, and a teleporter or a shut door may leave no way back. */
static int walking_penalty(const void *context, int tile)
{
    const struct world *world = context;
    bool opens = world->level->tiles[tile].kind == TILE_DOOR &&
                 !passage_is_shut(world->level, world->channels, tile);
    return opens || arrival_is_firm(world, tile) ? 0 : PATH_BLOCKED;
}

static void begin_walk(struct world *world)
{
    path_begin(&world->search, level_start_tile(world->level, 0), NO_TILE, walking_penalty, world);
    world->search.rule = passage_safe_rule;
    path_next(&world->search);
}

/* In order of distance from the level's start. */
static int next_firm_tile(struct world *world)
{
    int tile = path_next(&world->search);
    while (tile != NO_TILE && !arrival_is_firm(world, tile))
        tile = path_next(&world->search);
    return tile;
}

/* It faces back along the way there, and so never a wall. */
static struct level_start start_on(const struct world *world, int tile)
{
    int back = path_arrival(&world->search, tile) + PATH_DIRECTIONS / 2;
    return (struct level_start){(uint8_t)(tile % world->level->width),
                                (uint8_t)(tile / world->level->width),
                                (angle)(back * ANGLE_QUARTER / 2)};
}

static void add_starts(struct world *world)
{
    int tiles = 0;
    for (begin_walk(world); next_firm_tile(world) != NO_TILE;)
        tiles++;
    int added = int_min(tiles, ADDED_STARTS);
    begin_walk(world);
    for (int number = 1; number <= tiles; number++) {
        int tile = next_firm_tile(world);
        if (number == world->start_count * tiles / added)
            world->starts[world->start_count++] = start_on(world, tile);
    }
}

void starts_list(struct world *world)
{
    memcpy(world->starts, world->level->starts, sizeof world->starts);
    world->start_count = world->level->start_count;
    if (!level_is_arena(world->level))
        add_starts(world);
}

/* The square of a start's distance from the nearest opponent, or TAKEN. */
static int64_t clearance(const struct world *world, const struct level_start *start,
                         const struct player *comer)
{
    int tile = world_tile_at(world, point_of_tile(start->x, start->y));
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

const struct level_start *starts_choose(struct world *world, const struct player *comer)
{
    int64_t clearances[LEVEL_START_LIMIT];
    int count = world->start_count, choices[LEVEL_START_LIMIT] = {0}, found = 0;
    for (int start = 0; start < count; start++)
        clearances[start] = clearance(world, &world->starts[start], comer);
    int half = int_max((count_above(clearances, count, TAKEN) + 1) / 2, 1);
    for (int start = 0; start < count; start++)
        if (count_above(clearances, count, clearances[start]) < half)
            choices[found++] = start;
    return &world->starts[choices[random_between(&world->wandering, 0, found - 1)]];
}
