/* One frame in the making, as the parts of the renderer share it. */
#pragma once

#include "base/util.h"
#include "game/ground.h"
#include "render/camera.h"
#include "render/canvas.h"
#include "render/column.h"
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

/* The rows of pixels in which scenery's edges move. */
static inline int scene_row_unit(const struct scene *scene)
{
    return scene->quality->whole_cells ? scene->buffer.division.down : 1;
}

/* The first row at or past `edge` at which a cell begins. */
static inline int scene_cell_row(const struct scene *scene, float edge)
{
    int down = scene->buffer.division.down;
    return down * pixel_from(edge / (float)down, scene->buffer.height / down);
}

/* The first at which a piece of scenery may begin. */
static inline int scene_row(const struct scene *scene, float edge)
{
    return scene->quality->whole_cells ? scene_cell_row(scene, edge)
                                       : pixel_from(edge, scene->buffer.height);
}

/* Whether something at `depth` would be seen at a pixel, which may be outside the view. */
static inline bool scene_shows(const struct scene *scene, int x, int y, float depth)
{
    return x >= 0 && x < scene->buffer.width && y >= 0 && y < scene->buffer.height &&
           rows_count(column_clip(&scene->columns[x], depth, (struct rows){y, y + 1})) > 0;
}

/* The height of the floor at a point of the plan; false if that is outside the level. */
static inline bool scene_floor_at(const struct scene *scene, struct vector at, float *out)
{
    const struct level *level = scene->world->level;
    if (at.x < 0 || at.y < 0 || at.x >= (float)level->width || at.y >= (float)level->height)
        return false;
    *out = fixed_to_float(ground_floor(scene->world, (int)at.y * level->width + (int)at.x));
    return true;
}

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

/* These two do not clip either. */
static inline void framebuffer_mark_rows(const struct framebuffer *buffer, int x, struct rows rows,
                                         pixel_mark value)
{
    for (int y = rows.top; buffer->marks && y < rows.bottom; y++)
        buffer->marks[y * buffer->stride + x] = value;
}

static inline void framebuffer_fill_rows(const struct framebuffer *buffer, int x, struct rows rows,
                                         ink color)
{
    ink *pixels = buffer->pixels + x;
    for (int y = rows.top, stride = buffer->stride; y < rows.bottom; y++)
        pixels[y * stride] = color;
}

/* For beams, embers and the like. */
static inline void framebuffer_plot(const struct framebuffer *buffer, int x, int y, ink color)
{
    if (x < 0 || x >= buffer->width || y < 0 || y >= buffer->height)
        return;
    framebuffer_row(buffer, y)[x] = color;
    framebuffer_mark(buffer, x, x + 1, y, mark_make(MARK_ITEM, '+', 0));
}
