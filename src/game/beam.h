/* Straight lines through the grid: sight, the way of a shot, and what the minimap learns. */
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

/* Follows the beam to its first wall or shut door; false if it ends first. */
bool beam_strikes(const struct world *world, struct beam *beam);

struct impact {
    fixed distance;
    entity struck; /* NOBODY for a wall, or for nothing */
    bool stopped;
};

/* The first thing that a shot would meet within `length`. It passes through `shooter`, and those
 * whom they cannot harm. */
struct impact beam_shoot(const struct world *world, struct point from, struct point heading,
                         fixed length, entity shooter);

/* Marks in `seen` what lies in view all round the players. */
void beam_survey(struct world *world);
