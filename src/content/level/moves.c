#include "content/level/moves.h"

#include <string.h>

#include "base/util.h"
#include "game/passage.h"

enum { SHOT_TILES = 12 }; /* an enemy that cannot be walked up to must be seen from this near */

struct move_search {
    struct move_finder *finder;
    const struct situation *now;
    struct move_list *moves;
    struct situation *gains; /* the first move */
};

static struct situation *add_move(struct move_search *search, int tile, uint32_t channels)
{
    struct move_list *moves = search->moves;
    moves->overflows |= moves->count == MOVE_LIMIT;
    moves->count = int_min(moves->count + 1, MOVE_LIMIT);
    struct situation *result = &moves->results[moves->count - 1];
    *result = *search->now;
    result->tile = tile;
    result->channels |= channels;
    return result;
}

/* It matters where a channel is fired from: the floor there may be the one that moves. */
static bool is_offered(const struct move_search *search, int tile, uint32_t channels)
{
    const uint16_t *sectors = search->finder->region.map->of_tile;
    for (const struct situation *result = search->gains + 1;
         result < search->moves->results + search->moves->count; result++)
        if (sectors[result->tile] == sectors[tile] &&
            result->channels == (search->now->channels | channels))
            return true;
    return false;
}

static void fire(struct move_search *search, int tile, uint32_t channels, bool way_back)
{
    channels &= ~search->now->channels;
    if (way_back && !(channels & search->finder->reshaping))
        search->gains->channels |= channels;
    else if (channels && !is_offered(search, tile, channels))
        add_move(search, tile, channels);
}

static void try_portal(struct move_search *search, int index)
{
    struct region *region = &search->finder->region;
    struct portal portal = region->map->portals[index];
    const struct tile *tile = &region->map->level->tiles[portal.to];
    int end = region->steps[index];
    if (tile->kind == TILE_EXIT || tile->kind == TILE_SWITCH) {
        search->finder->reached[portal.to] = true;
        search->moves->wins |= tile->kind == TILE_EXIT && search->finder->goal == NO_TILE;
        fire(search, portal.from, channel_bit(tile->channel), true);
    } else if (end != REGION_NO_STEP && region_mark_at(region, end) == REGION_ONWARD) {
        add_move(search, end, 0);
        region_set_apart(region, end);
    } else if (end != REGION_NO_STEP && region_mark_at(region, end) == REGION_APART) {
        fire(search, end, region_channels_at(region, end), region_leads(region, end, portal.from));
    }
}

static void try_sector(struct move_search *search, int index)
{
    const struct sector *sector = &search->finder->region.map->sectors[index];
    search->finder->entered[index] = true;
    for (int portal = sector->first_portal; portal < sector->portal_end; portal++)
        try_portal(search, portal);
}

/* The tile from which it can be picked up or killed, or NO_TILE. */
static int find_vantage(const struct move_finder *finder, const struct spawn *spawn)
{
    const struct level *level = finder->region.map->level;
    int own = spawn->y * level->width + spawn->x;
    if (region_mark_at(&finder->region, own) == REGION_HOME)
        return own;
    if (!kind_is_mortal(spawn->kind) ||
        (!spawn->channel && (finder->reached[own] || !level->has_terrain)))
        return NO_TILE;
    struct point place = point_of_tile(spawn->x, spawn->y);
    for (int y = int_max(spawn->y - SHOT_TILES, 0);
         y < int_min(spawn->y + SHOT_TILES, level->height); y++)
        for (int x = int_max(spawn->x - SHOT_TILES, 0);
             x < int_min(spawn->x + SHOT_TILES, level->width); x++)
            if (region_mark_at(&finder->region, y * level->width + x) == REGION_HOME &&
                point_within(point_of_tile(x, y), place, SHOT_TILES * FIXED_ONE) &&
                world_sight(finder->world, point_of_tile(x, y), place))
                return y * level->width + x;
    return NO_TILE;
}

static void take(struct situation *situation, const struct level *level, int index)
{
    const struct spawn *spawn = &level->spawns[index];
    if (kind_is_key(spawn->kind))
        situation->keys |= 1 << kind_traits[spawn->kind].lock;
    if (kind_is_key(spawn->kind) || spawn->channel)
        situation->taken[index / 32] |= UINT32_C(1) << index % 32;
}

/* Takes what is at hand. The last thing of a channel fires it. */
static void try_things(struct move_search *search)
{
    struct move_finder *finder = search->finder;
    const struct level *level = finder->region.map->level;
    int vantages[LEVEL_SPAWN_LIMIT];
    uint32_t waiting = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        bool left = spawn->least_skill <= finder->region.map->skill &&
                    !(search->now->taken[i / 32] >> i % 32 & 1);
        bool absent = channel_bit(spawn->summons) & ~search->now->channels;
        vantages[i] = left && !absent ? find_vantage(finder, spawn) : NO_TILE;
        if (left && vantages[i] == NO_TILE)
            waiting |= channel_bit(spawn->channel);
    }
    struct situation *takers[LEVEL_CHANNEL_LIMIT + 1] = {0};
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        uint32_t fires = channel_bit(spawn->channel) & ~waiting;
        if (vantages[i] == NO_TILE)
            continue;
        finder->reached[spawn->y * level->width + spawn->x] = true;
        for (int phase = 0; phase < BOSS_PHASES - 1; phase++)
            fire(search, vantages[i], channel_bit(spawn->phase_channels[phase]), true);
        if (!takers[spawn->channel])
            takers[spawn->channel] =
                fires & finder->reshaping ? add_move(search, vantages[i], 0) : search->gains;
        takers[spawn->channel]->channels |= fires;
        take(takers[spawn->channel], level, i);
    }
}

void moves_find(struct move_finder *finder, const struct situation *now, struct move_list *moves)
{
    const struct region *region = &finder->region;
    const struct terrain *terrain = &region->map->level->terrain;
    struct move_search search = {finder, now, moves, NULL};
    moves->count = 0;
    moves->overflows = false;
    moves->wins = finder->goal != NO_TILE && region_mark_at(region, finder->goal) == REGION_HOME;
    search.gains = add_move(&search, now->tile, 0);
    for (int i = 1; i <= terrain->mover_count; i++)
        finder->world->movers[i].floor =
            passage_resting_floor(region->map->level, now->channels, i);
    try_things(&search);
    for (int i = 0; i < region->found_count; i++)
        if (region->marks[region->found[i]] == REGION_HOME)
            try_sector(&search, region->found[i]);
    for (const struct timer_plan *timer = terrain->timers;
         timer < terrain->timers + terrain->timer_count; timer++)
        if (now->channels & channel_bit(timer->on))
            fire(&search, now->tile, channel_bit(timer->channel), true);
    if (memcmp(search.gains, now, sizeof *now) == 0)
        *search.gains = moves->results[--moves->count];
}
