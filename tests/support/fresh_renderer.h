/* For a cmocka group that uses the whole renderer, with the built-in art. */
#pragma once

#include <string.h>

#include "render/render.h"

enum { COLUMNS = 80, ROWS = 22 };

static struct assets *assets;
static struct art *art;
static struct renderer *renderer;
static struct canvas canvas;
static struct view view;

static inline int set_up(void **state)
{
    (void)state;
    struct problem problem;
    assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    renderer = renderer_create();
    return art == NULL;
}

static inline int tear_down(void **state)
{
    (void)state;
    canvas_free(&canvas);
    renderer_free(renderer);
    art_free(art);
    assets_close(assets);
    return 0;
}

static inline void draw_world(const struct world *world)
{
    canvas_clear_letters(&canvas);
    memset(canvas.pixels, 0xFF, sizeof(ink) * canvas.width * canvas.height);
    renderer_draw(renderer, world, &view, &canvas);
}

static inline int count_ramp(enum ramp ramp)
{
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        count += ink_ramp(canvas.pixels[i]) == ramp;
    return count;
}
