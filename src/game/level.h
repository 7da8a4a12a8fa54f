/* A level as designed: what is where at the start. Play never changes it. */
#pragma once

#include "game/fixed.h"
#include "game/kind.h"
#include "game/terrain.h"

enum {
    LEVEL_SIDE_LIMIT = 256,
    LEVEL_START_LIMIT = 32,
    LEVEL_SPAWN_LIMIT = 2000,
    LEVEL_DOOR_LIMIT = 2048,
    LEVEL_ZONE_LIMIT = 64,
    LEVEL_SURFACE_LIMIT = 64,
    LEVEL_CHANNEL_LIMIT = 32, /* channels count from 1; 0 is none */
    LEVEL_NAME_SIZE = 32,
    LEVEL_LINE_SIZE = 160,
};

enum tile_kind {
    TILE_FLOOR,
    TILE_WALL,
    TILE_DOOR,   /* slides sideways in the middle of its tile; opens when used or walked into */
    TILE_SECRET, /* a door flush with its wall; opens when used, for good */
    TILE_SWITCH, /* a wall that fires its channel when used or walked into */
    TILE_EXIT,   /* a wall that ends the level when used or walked into */
    TILE_BARS,   /* stop walkers and grenades, but not sight, sound or shots */
};

/* Heights and light are those at the start: game/ground.h has them as they are now. */
struct tile {
    uint8_t kind;                         /* enum tile_kind */
    uint8_t wall, floor, ceiling;         /* indices into the level's surfaces */
    uint8_t light;                        /* 0 dark, 255 fully lit */
    uint8_t channel;                      /* of a switch */
    uint16_t door;                        /* of a door or secret: its index */
    uint8_t floor_height, ceiling_height; /* eighths; a wall fills every height */
    uint8_t room, step;                   /* surfaces: game/faces.h chooses among them */
    uint8_t mover, effect;                /* indices into the terrain's; 0 for none */
    bool own_wall : 1, own_step : 1;      /* the texture was stated for this very tile */
    bool crossed_east_west : 1;           /* of bars: one looks through them along x */
    bool grate : 1;                       /* of bars: they run both ways */
};

struct door_plan {
    uint8_t x, y;
    bool crossed_east_west; /* one passes through it along x */
    uint8_t lock;           /* enum lock */
    uint8_t channel;        /* if set, sealed until the channel fires, then open for good */
};

struct level_start {
    uint8_t x, y;
    angle facing;
};

struct spawn {
    uint8_t kind; /* enum kind */
    uint8_t x, y;
    uint8_t least_skill; /* absent on easier skills */
    angle facing;
    bool ambush;     /* stands still and deaf until it sees the player or is hurt */
    bool sentry;     /* stands still, and sees only ahead */
    bool stays;      /* never steps down */
    uint8_t summons; /* if set, an enemy is absent, or a boss asleep, until this channel fires */
    uint8_t channel; /* fires once every actor that has it is dead or picked up */
    uint8_t phase_channels[BOSS_PHASES - 1]; /* fire as a boss begins its later phases */
};

/* Acts once, when the player first steps into it. */
struct zone {
    struct tile_box box;
    uint8_t channel;
    char hint[LEVEL_LINE_SIZE]; /* may be empty; "{fire}" stands for that action's key */
};

/* Where it is given, it replaces what a run would begin with. */
struct kit_ammo {
    bool given;
    int16_t amount;
};

struct level {
    char name[LEVEL_NAME_SIZE];
    char story[LEVEL_LINE_SIZE]; /* one line, shown on the way in */
    int par_seconds;
    int depth; /* tiles at which light has faded out */
    int width, height;
    /* In reading order. Solo play and co-op begin at the first. */
    struct level_start starts[LEVEL_START_LIMIT];
    int start_count;
    /* Weapons, as bits of enum weapon, for a run that begins here and not at level 1. */
    uint16_t kit;
    struct kit_ammo kit_ammo[AMMO_COUNT];
    /* It has heights, changes or floor effects. If not, the rules need not look at any. */
    bool has_terrain;
    int surface_count, door_count, spawn_count, zone_count;
    char surfaces[LEVEL_SURFACE_LIMIT][LEVEL_NAME_SIZE]; /* names of textures */
    struct terrain terrain;
    struct zone zones[LEVEL_ZONE_LIMIT];
    struct door_plan doors[LEVEL_DOOR_LIMIT];
    struct spawn spawns[LEVEL_SPAWN_LIMIT];
    struct tile tiles[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT]; /* rows of `width` */
};

_Static_assert(WEAPON_COUNT <= 16, "a kit has a bit for each weapon");

/* Whether it was made for a deathmatch. */
static inline bool level_is_arena(const struct level *level)
{
    return level->start_count > 1;
}

static inline int level_start_tile(const struct level *level, int start)
{
    return level->starts[start].y * level->width + level->starts[start].x;
}

static inline bool zone_holds(const struct zone *zone, int x, int y)
{
    return tile_box_holds(zone->box, x, y, 0);
}

static inline bool tile_slides(const struct tile *tile)
{
    return tile->kind == TILE_DOOR || tile->kind == TILE_SECRET;
}

/* Whether it fills its tile for good, at every height. */
static inline bool tile_is_solid(const struct tile *tile)
{
    return tile->kind == TILE_WALL || tile->kind == TILE_SWITCH || tile->kind == TILE_EXIT;
}

/* What someone has to open doors with. */
struct door_access {
    int keys;          /* bits of enum lock */
    uint32_t channels; /* the channel_bit of each that has fired */
    bool secrets;      /* they try walls that look like any other */
};

/*
 * Who can open a door or secret wall. Enemies, players, the bot and the level checks all ask this.
 */
static inline bool level_door_opens(const struct level *level, const struct tile *tile,
                                    struct door_access access)
{
    const struct door_plan *door = &level->doors[tile->door];
    if (door->channel)
        return access.channels & channel_bit(door->channel);
    if (tile->kind == TILE_SECRET)
        return access.secrets;
    return door->lock == LOCK_NONE || (access.keys >> door->lock & 1);
}

/* The border is closed, so nothing that starts inside ever asks for a tile outside. */
static inline const struct tile *level_tile(const struct level *level, int x, int y)
{
    return &level->tiles[y * level->width + x];
}

static inline const struct floor_effect *level_effect(const struct level *level, int tile)
{
    return &level->terrain.effects[level->tiles[tile].effect];
}
