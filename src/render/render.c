#include "render/render.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "render/blit.h"
#include "render/exit_labels.h"
#include "render/foreground.h"
#include "render/scenery.h"
#include "render/sprites.h"

struct renderer {
    struct column *columns;
    int *run_starts;
    int width, height; /* that those two have room for */
    struct scenery scenery;
    struct sprites sprites;
    struct light_map light;
};

/* clang-format off */
static const struct quality qualities[DETAIL_HIGH + 1] = {
    /* texels to a tile    to a pixel    light step  wall   whole  orna-  flour-
       across down  door   flat  prop    wall  flat  pools  cells  ments  ishes */
    {  1,     1,    8,     0,    0.25f,  12,   0,    false, true,  false, false },
    {  1,     1,    16,    0,    0.4f,   8,    0,    true,  false, false, false },
    {  1,     12,   16,    0,    0.5f,   8,    0,    true,  false, true,  false },
    {  8,     8,    16,    0,    0.7f,   8,    0,    true,  false, true,  false },
    {  16,    16,   128,   0,    1,      8,    8,    true,  false, true,  false },
    {  128,   128,  128,   1.5f, 1,      5,    6,    true,  false, true,  true  },
};
/* clang-format on */

struct renderer *renderer_create(void)
{
    return memory_new(1, sizeof(struct renderer));
}

void renderer_free(struct renderer *renderer)
{
    if (!renderer)
        return;
    scenery_clear(&renderer->scenery);
    free(renderer->columns);
    free(renderer->run_starts);
    free(renderer);
}

void renderer_prepare(struct renderer *renderer, const struct art *art, const struct level *level)
{
    assets_page_out(); /* all the text for this level has been parsed by now */
    scenery_prepare(&renderer->scenery, art, level);
    sprite_set_prepare(&renderer->sprites.set, art);
    light_map_fill(&renderer->light, level);
    renderer->sprites.particles = (struct particles){0};
}

void renderer_follow(struct renderer *renderer, const struct world *world,
                     const struct player *viewer)
{
    particles_follow(&renderer->sprites.particles, world, viewer->position);
}

/* The part of `box` that is on the canvas; it may be empty. */
static struct framebuffer framebuffer_of(struct canvas *canvas, struct box box)
{
    int left = int_clamp(box.left, 0, canvas->columns);
    int top = int_clamp(box.top, 0, 2 * canvas->rows);
    int width = int_min(box.left + box.width, canvas->columns) - left;
    int height = int_min(box.top + box.height, 2 * canvas->rows) - top;
    if (width <= 0 || height <= 0)
        return (struct framebuffer){0};
    return (struct framebuffer){&canvas->pixels[top * canvas->columns + left], canvas->columns,
                                width, height};
}

static void scene_draw(struct renderer *renderer, struct scene *scene, const struct view *view)
{
    walls_draw(scene, &renderer->scenery);
    flats_draw(scene, &renderer->scenery);
    exit_labels_draw_plates(scene);
    foreground_blood(scene, view_fall(view));
    sprites_draw(scene, &renderer->sprites);
    if (view_zoom(view) > 1)
        foreground_scope(scene);
    else if (view_shows_weapon(view))
        foreground_weapon(scene, &renderer->sprites.set);
    exit_labels_draw_text(scene);
}

static void make_room(struct renderer *renderer, int width, int height)
{
    if (width == renderer->width && height == renderer->height)
        return;
    renderer->columns = memory_resize(renderer->columns, (size_t)width, sizeof(struct column));
    renderer->run_starts = memory_resize(renderer->run_starts, (size_t)height, sizeof(int));
    renderer->width = width;
    renderer->height = height;
}

void renderer_draw(struct renderer *renderer, const struct world *world, const struct view *view,
                   struct canvas *canvas)
{
    assert(renderer->light.stride == world->level->width + 1); /* it was prepared for this level */
    struct box cells = view->cells;
    struct framebuffer buffer = framebuffer_of(
        canvas, (struct box){cells.left, 2 * cells.top, cells.width, 2 * cells.height});
    if (!buffer.pixels)
        return;
    make_room(renderer, buffer.width, buffer.height);
    struct view clipped = *view;
    clipped.cells = (struct box){int_max(cells.left, 0), int_max(cells.top, 0), buffer.width,
                                 buffer.height / 2};
    struct scene scene = {
        .world = world,
        .player = view->player,
        .light = &renderer->light,
        .quality = &qualities[int_clamp(view->detail, DETAIL_LOWEST, DETAIL_HIGH)],
        .camera = view_camera(&clipped),
        .buffer = buffer,
        .canvas = canvas,
        .cells = clipped.cells,
        .columns = renderer->columns,
        .run_starts = renderer->run_starts,
        .reduced_flashing = view->reduced_flashing,
    };
    scene_draw(renderer, &scene, view);
}

void render_picture(const struct picture *picture, struct box pixels, struct canvas *canvas)
{
    struct framebuffer buffer = framebuffer_of(canvas, pixels);
    if (!picture || !buffer.pixels)
        return;
    struct blit blit = blit_fit(picture, &buffer);
    blit_draw(&buffer, &blit);
}
