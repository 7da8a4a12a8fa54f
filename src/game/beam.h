/* Straight lines through the grid, and the way of a shot. */
#pragma once

#include "game/world.h"

/* Visits each tile that a line crosses, with no division. */
struct beam {
    int tile;
    int left_x, left_y; /* grid lines still to cross */
    int step_x, step_y; /* what crossing one adds to `tile` */
    fixed span_x, span_y;
    fixed next_x, next_y; /* from the start to the next grid lines */
    bool crossed_x;       /* on the last step */
};

/* `from` is inside the level. */
struct beam beam_start(const struct world *world, struct point from, struct point to);

/* Moves to the next tile; false at the end. */
static inline bool beam_advance(struct beam *beam)
{
    if (beam->left_x + beam->left_y == 0)
        return false;
    beam->crossed_x = beam->left_y == 0 ||
                      (beam->left_x > 0 &&
                       (int64_t)beam->next_x * beam->span_y < (int64_t)beam->next_y * beam->span_x);
    if (beam->crossed_x) {
        beam->tile += beam->step_x;
        beam->next_x += FIXED_ONE;
        beam->left_x--;
    } else {
        beam->tile += beam->step_y;
        beam->next_y += FIXED_ONE;
        beam->left_y--;
    }
    return true;
}

/* The tile before the last step. */
static inline int beam_previous(const struct beam *beam)
{
    return beam->tile - (beam->crossed_x ? beam->step_x : beam->step_y);
}

/* The last step was at this share of the beam: `reached` out of `span`. */
static inline fixed beam_reached(const struct beam *beam)
{
    return (beam->crossed_x ? beam->next_x : beam->next_y) - FIXED_ONE;
}

static inline fixed beam_span(const struct beam *beam)
{
    return beam->crossed_x ? beam->span_x : beam->span_y;
}

/* The line of a shot. Distances along it are measured on the map, whatever its slope. */
struct shot {
    struct point from, heading;
    fixed height, slope;
    fixed length;
    entity shooter; /* it passes through them, and their friends */
};

static inline fixed shot_height(const struct shot *shot, fixed distance)
{
    return shot->height + fixed_multiply(shot->slope, distance);
}

struct impact {
    fixed distance;
    entity struck; /* NOBODY for a wall, floor or ceiling, or for nothing */
    bool stopped;
};

/* The first thing that it would meet. */
struct impact beam_shoot(const struct world *world, const struct shot *shot);
