/* The steps of detail. Each step down costs fewer bytes, and gives up texture before shape. */
#pragma once

#include <stdbool.h>

#include "content/art/palette.h"

enum { DETAIL_LOWEST = 0, DETAIL_LOW = 1, DETAIL_MEDIUM = 5, DETAIL_HIGH = 11, DETAIL_COUNT };

/* What a step of detail keeps. */
struct quality {
    float wall_across, wall_down; /* the most texels to a tile; 1 is a flat colour */
    float door_texels;            /* the same for doors and switches, both ways */
    float flat_density;           /* the most texels to a pixel of floor or ceiling */
    float prop_density;           /* and of furniture and the dead */
    int wall_light_step;          /* light is rounded to a multiple of this */
    int flat_light_step;          /* 0 lights floors and ceilings evenly */
    bool wall_pools;              /* walls show the light of their place, not the level's mean */
    bool whole_cells;             /* no half blocks on walls or near pickups, and no recoil */
    bool ornaments;               /* props that are in nobody's way */
    bool flourishes;              /* shadows, flecks on near walls, and a gun that sways */
    int cell_pixels;              /* the most that a cell is divided into */
    bool full_color;              /* 24 bits, where the terminal has them */
};

/* `detail` is clamped. */
const struct quality *detail_quality(int detail);

/* Those that a frame is sent in, to a terminal that has `colors`. */
enum colors detail_colors(int detail, enum colors colors);
