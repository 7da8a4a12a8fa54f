#include "content/level/sectors.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/passage.h"

enum { UNCLAIMED = UINT16_MAX };
static_assert((LEVEL_SIDE_LIMIT - 2) * (LEVEL_SIDE_LIMIT - 2) < UNCLAIMED,
              "each tile inside the border could be a sector");

struct sector_builder {
    struct sector_map map;
    bool joins_tiles;
    uint32_t *channels; /* by tile */
    int *tiles;         /* of the sector in hand */
};

static void mark_open_tiles(struct sector_map *map)
{
    const struct level *level = map->level;
    for (int tile = 0; tile < level->width * level->height; tile++)
        if (level->tiles[tile].kind == TILE_FLOOR || tile_slides(&level->tiles[tile]))
            map->of_tile[tile] = UNCLAIMED;
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++)
        if (spawn->least_skill <= map->skill && kind_is_solid_prop(spawn->kind))
            map->of_tile[spawn->y * level->width + spawn->x] = NO_SECTOR;
}

static void mark_zones(const struct level *level, uint32_t *channels)
{
    for (const struct zone *zone = level->zones; zone < level->zones + level->zone_count; zone++)
        for (int y = zone->box.top; y <= zone->box.bottom; y++)
            for (int x = zone->box.left; x <= zone->box.right; x++)
                channels[y * level->width + x] |= channel_bit(zone->channel);
}

static bool is_plain_floor(const struct level *level, int tile)
{
    return level->tiles[tile].kind == TILE_FLOOR && !level_effect(level, tile)->teleports;
}

/*
 * Two tiles of one moving floor stay level, and no floor may move to where it leaves no headroom.
 */
static bool belong_together(const struct sector_builder *builder, int a, int b)
{
    const struct level *level = builder->map.level;
    return builder->joins_tiles && is_plain_floor(level, a) && is_plain_floor(level, b) &&
           level->tiles[a].mover == level->tiles[b].mover &&
           builder->channels[a] == builder->channels[b] && passage_links(level, 0, a, b) &&
           passage_links(level, 0, b, a);
}

/* Gives the sector of `first` all the tiles that belong with it, and returns how many it has. */
static int spread(struct sector_builder *builder, int first)
{
    uint16_t *of_tile = builder->map.of_tile;
    int count = 1;
    builder->tiles[0] = first;
    for (int next = 0; next < count; next++)
        for (int side = 0; side < TILE_SIDES; side++) {
            int from = builder->tiles[next], to = tile_beside(builder->map.level, from, side);
            if (of_tile[to] == UNCLAIMED && belong_together(builder, from, to)) {
                of_tile[to] = of_tile[first];
                builder->tiles[count++] = to;
            }
        }
    return count;
}

static void add_portals(struct sector_map *map, int from)
{
    for (int side = 0; side < TILE_SIDES; side++) {
        int to = tile_beside(map->level, from, side), kind = map->level->tiles[to].kind;
        if (map->of_tile[to] == NO_SECTOR ? kind == TILE_SWITCH || kind == TILE_EXIT
                                          : map->of_tile[to] != map->of_tile[from])
            map->portals[map->portal_count++] = (struct portal){from, to};
    }
}

static void add_sector(struct sector_builder *builder, int first)
{
    struct sector_map *map = &builder->map;
    int first_portal = map->portal_count;
    map->of_tile[first] = (uint16_t)map->sector_count;
    for (int i = 0, count = spread(builder, first); i < count; i++)
        add_portals(map, builder->tiles[i]);
    map->sectors[map->sector_count++] =
        (struct sector){builder->channels[first], first_portal, map->portal_count};
}

/* The lists are left uncleared, so that only what is used of them takes up memory. */
static struct sector_map build(const struct level *level, enum skill skill, bool joins_tiles)
{
    size_t size = (size_t)level->width * level->height;
    struct sector_builder builder = {
        .map = {.level = level,
                .skill = skill,
                .of_tile = memory_new(size, sizeof(uint16_t)),
                .sectors = memory_resize(NULL, size, sizeof(struct sector)),
                .portals = memory_resize(NULL, size * TILE_SIDES, sizeof(struct portal)),
                .sector_count = NO_SECTOR + 1},
        .joins_tiles = joins_tiles,
        .channels = memory_new(size, sizeof(uint32_t)),
        .tiles = memory_resize(NULL, size, sizeof(int))};
    builder.map.sectors[NO_SECTOR] = (struct sector){0};
    mark_open_tiles(&builder.map);
    if (joins_tiles)
        mark_zones(level, builder.channels);
    for (int tile = 0; tile < (int)size; tile++)
        if (builder.map.of_tile[tile] == UNCLAIMED)
            add_sector(&builder, tile);
    free(builder.channels);
    free(builder.tiles);
    return builder.map;
}

struct sector_map sector_map_make(const struct level *level, enum skill skill)
{
    return build(level, skill, true);
}

struct sector_map sector_map_of_tiles(const struct level *level, enum skill skill)
{
    return build(level, skill, false);
}

void sector_map_free(struct sector_map *map)
{
    free(map->of_tile);
    free(map->sectors);
    free(map->portals);
}
