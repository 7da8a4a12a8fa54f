/* The parts of a level's design that move, hurt or carry, and what its channels do to it. */
#pragma once

#include "game/fixed.h"

enum {
    TERRAIN_MOVER_LIMIT = 128,
    TERRAIN_CHANGE_LIMIT = 64,
    TERRAIN_TIMER_LIMIT = 32,
    TERRAIN_EFFECT_LIMIT = 96, /* one for each symbol that a map can have */
};

/* A level gives heights in eighths of a tile. */
enum {
    EIGHTH = FIXED_ONE / 8,
    HIGHEST_EIGHTHS = 35, /* that can be written */
    STOREY_EIGHTHS = 8,   /* from a floor to its ceiling, unless the level says otherwise */
    STEP_HEIGHT = 2 * EIGHTH,
    EYE_LEVEL = 4 * EIGHTH,
    BODY_HEIGHT = 6 * EIGHTH, /* of a target, and the headroom that a walker needs */
};

/* A rectangle of tiles. */
struct tile_box {
    uint8_t left, top, right, bottom; /* all included */
};

enum change_kind { CHANGE_HEIGHT, CHANGE_LIGHT, CHANGE_SHUT };

/* Holds from when one channel fires until another does. A later one lies over an earlier one. */
struct change {
    struct tile_box box;
    uint8_t kind;      /* enum change_kind */
    uint8_t value;     /* eighths, or light */
    uint8_t on, until; /* `until` may be 0 */
};

/* Floor tiles that move as one: a lift, or those that the same changes raise or lower. */
struct mover_plan {
    uint64_t changes; /* a bit for each */
    struct tile_box box;
    bool lift;
    uint8_t start, end; /* eighths; a lift goes to and fro between them */
};

/* Fires a channel some time after another. */
struct timer_plan {
    uint8_t channel, on;
    int ticks;
};

/* What a floor does to a player who stands on it. */
struct floor_effect {
    uint8_t hazard; /* enum kind, or KIND_NONE */
    uint8_t damage;
    bool teleports;
    uint8_t to_x, to_y;
    angle facing;   /* on arrival */
    bool own_floor; /* its symbol names a texture, which glows in place of the usual one */
    uint8_t floor;
};

/* Movers and effects count from 1; the first of each is blank, and stands for none. */
struct terrain {
    int mover_count, change_count, timer_count, effect_count;
    struct mover_plan movers[TERRAIN_MOVER_LIMIT + 1];
    struct change changes[TERRAIN_CHANGE_LIMIT];
    struct timer_plan timers[TERRAIN_TIMER_LIMIT];
    struct floor_effect effects[TERRAIN_EFFECT_LIMIT + 1];
};

static inline uint32_t channel_bit(int channel)
{
    return channel ? UINT32_C(1) << (channel - 1) : 0;
}

/* Whether a tile is in the box, or within `margin` tiles of it. */
static inline bool tile_box_holds(struct tile_box box, int x, int y, int margin)
{
    return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin &&
           y <= box.bottom + margin;
}

static inline bool change_holds(const struct change *change, uint32_t channels)
{
    return (channels & channel_bit(change->on)) && !(channels & channel_bit(change->until));
}
