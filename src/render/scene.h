/* One frame in the making, as the parts of the renderer share it. */
#pragma once

#include "base/util.h"
#include "game/world.h"
#include "render/camera.h"
#include "render/canvas.h"
#include "render/light.h"

/* A rectangle of a canvas's pixels. */
struct framebuffer {
    ink *pixels;
    int stride, width, height;
};

/* The wall that a column of the view shows. */
struct column {
    float depth;
    int top, bottom; /* it covers the rows from `top` up to but not including `bottom` */
    angle bearing;   /* only in a level that has sky */
    const struct tile *small_exit; /* the wall, if it is an exit with no room for a word */
};

/* What a level of detail keeps. */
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
};

struct scene {
    const struct world *world;
    const struct player *player; /* the viewer */
    const struct light_map *light;
    const struct quality *quality;
    struct camera camera;
    struct framebuffer buffer;
    struct canvas *canvas; /* that the framebuffer is part of, for letters */
    struct box cells;      /* which part */
    struct column *columns;
    int *run_starts; /* working room for flats_draw: one for each row of pixels */
    bool reduced_flashing;
};

static inline ink *framebuffer_row(const struct framebuffer *buffer, int y)
{
    return &buffer->pixels[y * buffer->stride];
}

static inline void framebuffer_plot(const struct framebuffer *buffer, int x, int y, ink color)
{
    if (x >= 0 && x < buffer->width && y >= 0 && y < buffer->height)
        framebuffer_row(buffer, y)[x] = color;
}
