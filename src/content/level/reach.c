/* Follows every order in which a level can be played. No move can be undone, so none loops. */
#include "content/level/reach.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/level/moves.h"

/* Tiles looked at in all. A level with no terrain has one line of play, and stays far below it. */
enum { WORK_LIMIT = 1 << 24 };

enum { SITUATION_LIMIT = 4096 };

struct reach_search {
    struct move_finder finder;
    struct reach reach;
    struct move_list moves; /* scratch */
    int start, work_left, known_count;
    struct situation known[SITUATION_LIMIT];
    bool wins[SITUATION_LIMIT];
};

static bool can_win(struct reach_search *search, struct situation now);

/* Situations in one region are the same, so each is known by the region's first tile. */
static struct situation key_of(const struct region *region, struct situation now)
{
    for (int i = 0; i < region->found_count; i++)
        if (region->marks[region->found[i]] == REGION_HOME)
            now.tile = int_min(now.tile, region->found[i]);
    return now;
}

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
    search->reach.gave_up |= search->known_count == SITUATION_LIMIT || search->work_left < 0;
    if (search->reach.gave_up)
        return true;
    now.channels |= region->zone_channels[now.tile];
    region_fill(region, now.tile,
                (struct door_access){now.keys, now.channels, search->finder.through_secrets});
    search->work_left -= region->found_count;
    struct situation key = key_of(region, now);
    for (int i = 0; i < search->known_count; i++)
        if (memcmp(&search->known[i], &key, sizeof key) == 0)
            return search->wins[i];
    int index = search->known_count++;
    search->known[index] = key;
    return search->wins[index] = follow_moves(search, &now);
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

static struct reach explore(const struct level *level, enum skill skill, bool through_secrets,
                            struct situation start, int goal)
{
    struct reach_search *search = memory_resize(NULL, 1, sizeof *search);
    search->known_count = 0;
    search->work_left = goal == NO_TILE ? WORK_LIMIT : WORK_LIMIT / level->start_count;
    search->reach = (struct reach){memory_new((size_t)level->width * level->height, sizeof(bool)),
                                   NO_TILE, NO_TILE, false};
    search->start = start.tile;
    search->finder = (struct move_finder){.goal = goal,
                                          .skill = skill,
                                          .through_secrets = through_secrets,
                                          .reshaping = find_reshaping(&level->terrain),
                                          .world = shut_world(level),
                                          .reached = search->reach.tiles};
    region_open(&search->finder.region, level, skill);
    can_win(search, start);
    struct reach reach = search->reach;
    region_close(&search->finder.region);
    free(search->finder.world);
    free(search);
    return reach;
}

struct reach level_explore(const struct level *level, enum skill skill, bool through_secrets)
{
    return explore(level, skill, through_secrets,
                   (struct situation){.tile = level_start_tile(level, 0)}, NO_TILE);
}

struct reach level_explore_between(const struct level *level, int from, int to)
{
    struct situation start = {.tile = level_start_tile(level, from),
                              .keys = (1 << LOCK_COUNT) - 1,
                              .channels = UINT32_MAX};
    return explore(level, SKILL_NORMAL, true, start, level_start_tile(level, to));
}
