#include "content/level/reach.h"

#include <stdlib.h>

#include "base/memory.h"

/* What a tile holds. Keys and channels are bits, as in the world. */
struct reach_tile {
    uint32_t zone_channels;
    uint8_t key, actor_channel;
    bool blocked, knocked; /* knocked: a door at which the player has stood in vain */
};

struct reach_search {
    const struct level *level;
    struct door_access access;
    bool *reached;
    struct reach_tile *spots;
    int *queue, queued;
    int actors_left[LEVEL_CHANNEL_LIMIT + 1];
};

static void survey(struct reach_search *search, enum skill skill)
{
    const struct level *level = search->level;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *spawn = &level->spawns[i];
        struct reach_tile *spot = &search->spots[spawn->y * level->width + spawn->x];
        if (spawn->least_skill > skill)
            continue;
        spot->blocked = kind_is_solid_prop(spawn->kind);
        if (kind_is_key(spawn->kind))
            spot->key = (uint8_t)(1 << kind_traits[spawn->kind].lock);
        spot->actor_channel = spawn->channel;
        search->actors_left[spawn->channel]++;
    }
    for (const struct zone *zone = level->zones; zone < level->zones + level->zone_count; zone++)
        for (int y = zone->box.top; y <= zone->box.bottom; y++)
            for (int x = zone->box.left; x <= zone->box.right; x++)
                search->spots[y * level->width + x].zone_channels |= channel_bit(zone->channel);
}

static void approach(struct reach_search *search, int index)
{
    const struct tile *tile = &search->level->tiles[index];
    if (search->reached[index] || tile->kind == TILE_WALL || search->spots[index].blocked)
        return;
    if (tile_slides(tile) && !level_door_opens(search->level, tile, search->access)) {
        search->spots[index].knocked = true;
        return;
    }
    search->reached[index] = true;
    search->queue[search->queued++] = index;
}

/* Doors are tried again only for a new key or channel, which keeps the search linear. */
static void gain(struct reach_search *search, int keys, uint32_t channels)
{
    const struct level *level = search->level;
    if (!(keys & ~search->access.keys) && !(channels & ~search->access.channels))
        return;
    search->access.keys |= keys;
    search->access.channels |= channels;
    for (int i = 0; i < level->door_count; i++) {
        int index = level->doors[i].y * level->width + level->doors[i].x;
        if (search->spots[index].knocked)
            approach(search, index);
    }
}

static void visit(struct reach_search *search, int index)
{
    const struct tile *tile = &search->level->tiles[index];
    const struct reach_tile *spot = &search->spots[index];
    if (tile->kind == TILE_SWITCH || tile->kind == TILE_EXIT) {
        gain(search, 0, channel_bit(tile->channel));
        return;
    }
    bool last_actor = --search->actors_left[spot->actor_channel] == 0;
    gain(search, spot->key,
         spot->zone_channels | (last_actor ? channel_bit(spot->actor_channel) : 0));
    approach(search, index - 1);
    approach(search, index + 1);
    approach(search, index - search->level->width);
    approach(search, index + search->level->width);
}

bool *level_reach(const struct level *level, enum skill skill, bool through_secrets)
{
    size_t size = (size_t)level->width * level->height;
    struct reach_search search = {
        .level = level,
        .access.secrets = through_secrets,
        .reached = memory_new(size, sizeof(bool)),
        .spots = memory_new(size, sizeof(struct reach_tile)),
        .queue = memory_new(size, sizeof(int)),
    };
    survey(&search, skill);
    approach(&search, level->start_y * level->width + level->start_x);
    for (int next = 0; next < search.queued; next++)
        visit(&search, search.queue[next]);
    free(search.spots);
    free(search.queue);
    return search.reached;
}
