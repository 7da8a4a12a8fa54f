/* Follows every order in which a level can be played. No move can be undone, so none loops. */
#include "content/level/reach.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/level/situations.h"

/* Steps tried in all. A level with no terrain has one line of play, and stays far below it. */
enum { STEP_LIMIT = 1 << 24 };

enum { SITUATION_LIMIT = 4096 };

struct reach_search {
    struct move_finder finder;
    struct reach reach;
    struct move_list moves; /* scratch */
    int start, step_limit;
    struct situation_set known;
};

static bool can_win(struct reach_search *search, struct situation now);

static void check_latecomer(struct reach_search *search, uint32_t before, struct situation after)
{
    int place = after.tile;
    after.tile = search->start;
    if ((after.channels & ~before & search->finder.reshaping) && search->reach.cut_off == NO_TILE &&
        !can_win(search, after))
        search->reach.cut_off = place;
}

static bool follow_moves(struct reach_search *search, const struct situation *now)
{
    moves_find(&search->finder, now, &search->moves);
    int count = search->moves.count, trap = NO_TILE;
    bool wins = search->moves.wins;
    search->reach.gave_up |= search->moves.overflows;
    struct situation *results = memory_new((size_t)count + 1, sizeof *results);
    memcpy(results, search->moves.results, (size_t)count * sizeof *results);
    for (int i = 0; i < count; i++) {
        if (can_win(search, results[i])) {
            wins = true;
            check_latecomer(search, now->channels, results[i]);
        } else {
            trap = results[i].tile;
        }
    }
    free(results);
    if (wins && search->reach.trap == NO_TILE)
        search->reach.trap = trap;
    return wins;
}

static bool can_win(struct reach_search *search, struct situation now)
{
    struct region *region = &search->finder.region;
    now.channels |= region_channels_at(region, now.tile);
    const struct known_situation *met = situation_set_find(&search->known, region->map, &now);
    if (met)
        return met->wins;
    search->reach.gave_up |=
        search->known.count == SITUATION_LIMIT || region->step_count > search->step_limit;
    if (search->reach.gave_up)
        return true;
    region_fill(region, now.tile,
                (struct door_access){now.keys, now.channels, search->finder.through_secrets});
    struct known_situation *known = situation_set_add(&search->known, region, &now);
    return known->wins = follow_moves(search, &now);
}

static uint32_t find_reshaping(const struct terrain *terrain)
{
    uint32_t channels = 0;
    for (const struct change *change = terrain->changes;
         change < terrain->changes + terrain->change_count; change++)
        if (change->kind != CHANGE_LIGHT)
            channels |= channel_bit(change->on) | channel_bit(change->until);
    return channels;
}

/* This and the search are left uncleared: clearing reused memory would touch megabytes of it. */
static struct world *shut_world(const struct level *level)
{
    struct world *world = memory_resize(NULL, 1, sizeof *world);
    world->level = level;
    memset(world->doors, 0, (size_t)level->door_count * sizeof *world->doors);
    return world;
}

static struct reach_search *search_open(const struct sector_map *map, bool through_secrets,
                                        int start, int goal)
{
    const struct level *level = map->level;
    struct reach_search *search = memory_resize(NULL, 1, sizeof *search);
    search->known = (struct situation_set){0};
    search->step_limit = goal == NO_TILE ? STEP_LIMIT : STEP_LIMIT / level->start_count;
    search->reach = (struct reach){memory_new((size_t)level->width * level->height, sizeof(bool)),
                                   NO_TILE, NO_TILE, false};
    search->start = start;
    search->finder =
        (struct move_finder){.goal = goal,
                             .through_secrets = through_secrets,
                             .reshaping = find_reshaping(&level->terrain),
                             .world = shut_world(level),
                             .entered = memory_new((size_t)map->sector_count, sizeof(bool)),
                             .reached = search->reach.tiles};
    region_open(&search->finder.region, map);
    return search;
}

static void search_close(struct reach_search *search)
{
    situation_set_free(&search->known);
    region_close(&search->finder.region);
    free(search->finder.entered);
    free(search->finder.world);
    free(search);
}

static struct reach explore(const struct sector_map *map, bool through_secrets,
                            struct situation start, int goal)
{
    struct reach_search *search = search_open(map, through_secrets, start.tile, goal);
    can_win(search, start);
    struct reach reach = search->reach;
    for (int tile = 0; tile < map->level->width * map->level->height; tile++)
        reach.tiles[tile] |= search->finder.entered[map->of_tile[tile]];
    search_close(search);
    return reach;
}

struct reach level_explore(const struct level *level, enum skill skill, bool through_secrets)
{
    struct sector_map map = sector_map_make(level, skill);
    struct reach reach = explore(&map, through_secrets,
                                 (struct situation){.tile = level_start_tile(level, 0)}, NO_TILE);
    sector_map_free(&map);
    return reach;
}

struct reach level_explore_between(const struct sector_map *map, int from, int to)
{
    struct situation start = {.tile = level_start_tile(map->level, from),
                              .keys = (1 << LOCK_COUNT) - 1,
                              .channels = UINT32_MAX};
    return explore(map, true, start, level_start_tile(map->level, to));
}
