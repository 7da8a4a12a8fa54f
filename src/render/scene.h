/* One frame in the making, as the parts of the renderer share it. */
#pragma once

#include "base/util.h"
#include "game/world.h"
#include "render/camera.h"
#include "render/canvas.h"
#include "render/detail.h"
#include "render/light.h"
#include "render/shading.h"

/* A rectangle of a canvas's pixels. */
struct framebuffer {
    ink *pixels;
    int stride, width, height;
    struct division division;
    pixel_mark *marks; /* laid out as the pixels are, or NULL */
};

/* The wall that a column of the view shows. */
struct column {
    float depth;
    int top, bottom; /* it covers the rows from `top` up to but not including `bottom` */
    angle bearing;   /* only in a level that has sky */
    const struct tile *labelled; /* the wall, if its picture cannot say what it is */
};

struct scene {
    const struct world *world;
    const struct player *player; /* the viewer */
    const struct light_map *light;
    const struct shading *shading;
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

/* How many pixels across are as long as one pixel down. */
static inline float framebuffer_stretch(const struct framebuffer *buffer)
{
    return (float)(2 * buffer->division.across) / (float)buffer->division.down;
}

/* The width, in the length of pixels down. */
static inline float framebuffer_breadth(const struct framebuffer *buffer)
{
    return (float)buffer->width / framebuffer_stretch(buffer);
}

/* A height in half cells, in pixels. */
static inline float framebuffer_halves(const struct framebuffer *buffer, float halves)
{
    return halves * (float)buffer->division.down / 2;
}

/* Row `y` from `left` up to but not including `right`, if there are marks. It does not clip. */
static inline void framebuffer_mark(const struct framebuffer *buffer, int left, int right, int y,
                                    pixel_mark value)
{
    for (int x = left; buffer->marks && x < right; x++)
        buffer->marks[y * buffer->stride + x] = value;
}

/* For beams, embers and the like. */
static inline void framebuffer_plot(const struct framebuffer *buffer, int x, int y, ink color)
{
    if (x < 0 || x >= buffer->width || y < 0 || y >= buffer->height)
        return;
    framebuffer_row(buffer, y)[x] = color;
    framebuffer_mark(buffer, x, x + 1, y, mark_make(MARK_ITEM, '+', 0));
}
