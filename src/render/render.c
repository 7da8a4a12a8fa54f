#include "render/render.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "game/ground.h"
#include "render/blit.h"
#include "render/exit_labels.h"
#include "render/figures/labels.h"
#include "render/flames.h"
#include "render/foreground.h"
#include "render/marking.h"
#include "render/scenery.h"
#include "render/seat_colors.h"
#include "render/sprites.h"
#include "render/trim.h"

#define EYE_CLEARANCE 0.1f

struct renderer {
    struct column *columns;
    int *run_starts;
    int width, height; /* that those two have room for */
    struct scenery scenery;
    struct sprites sprites;
    struct light_map light;
    const struct palette *palette;
    struct shading shading;
};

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
    renderer->palette = art_palette(art);
    shading_fill(&renderer->shading, renderer->palette, COLORS_AUTO);
    renderer->sprites.particles = (struct particles){0};
}

void renderer_follow(struct renderer *renderer, const struct world *world,
                     const struct player *viewer)
{
    particles_follow(&renderer->sprites.particles, world, viewer);
    flames_follow(&renderer->sprites.particles, world, viewer);
}

/* The part of `halves` that is on the canvas; it may be empty. */
static struct framebuffer framebuffer_of(struct canvas *canvas, struct box halves)
{
    struct box box = canvas_pixels_of(canvas, halves);
    if (box.width == 0 || box.height == 0)
        return (struct framebuffer){0};
    int first = box.top * canvas->width + box.left;
    return (struct framebuffer){&canvas->pixels[first],
                                canvas->width,
                                box.width,
                                box.height,
                                canvas->division,
                                canvas->marks ? &canvas->marks[first] : NULL};
}

static void scene_draw(struct renderer *renderer, struct scene *scene, const struct view *view)
{
    marking_begin(scene);
    walls_draw(scene, &renderer->scenery);
    flats_draw(scene, &renderer->scenery);
    trim_outline_lips(scene);
    marking_floor(scene);
    exit_labels_draw_plates(scene);
    foreground_blood(scene, view_fall(view));
    figure_list_fill(&renderer->sprites.figures, scene->world, view, &renderer->sprites.particles);
    sprites_draw(scene, &renderer->sprites);
    if (view_zoom(view) > 1)
        foreground_scope(scene);
    else if (view_shows_weapon(view))
        foreground_weapon(scene, &renderer->sprites.set);
    exit_labels_draw_text(scene);
    labels_draw(scene, &renderer->sprites.figures);
}

/* However it lags or sinks, the eye is between its own tile's floor and ceiling. */
static struct camera camera_of(const struct world *world, const struct view *view,
                               struct division division)
{
    struct camera camera = camera_divide(view_camera(view, world), division);
    int tile = world_tile_at(world, view->player->position);
    camera.eye = real_min(camera.eye, fixed_to_float(ground_ceiling(world, tile)) - EYE_CLEARANCE);
    camera.eye = real_max(camera.eye, fixed_to_float(ground_floor(world, tile)) + EYE_CLEARANCE);
    return camera;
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

/* Returns the view's quality. In 24 bits every step of light shows, so light has all its steps. */
static struct quality prepare_colors(struct renderer *renderer, const struct view *view)
{
    enum colors colors = detail_colors(view->detail, view->colors);
    if (colors != renderer->shading.colors)
        shading_fill(&renderer->shading, renderer->palette, colors);
    struct quality quality = *detail_quality(view->detail);
    if (colors == COLORS_24BIT)
        quality.wall_light_step = quality.flat_light_step = 1;
    return quality;
}

/* A drawing in letters shows no texture, and needs every pixel of an edge. */
static void suit_marks(struct quality *quality)
{
    quality->wall_across = quality->wall_down = quality->door_texels = 1;
    quality->flat_density = 0;
    quality->flat_light_step = 0;
    quality->whole_cells = quality->flourishes = false;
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
    light_map_follow(&renderer->light, world);
    struct quality quality = prepare_colors(renderer, view);
    if (buffer.marks)
        suit_marks(&quality);
    struct view clipped = *view;
    clipped.cells =
        (struct box){int_max(cells.left, 0), int_max(cells.top, 0),
                     buffer.width / buffer.division.across, buffer.height / buffer.division.down};
    struct scene scene = {
        .world = world,
        .player = view->player,
        .light = &renderer->light,
        .shading = &renderer->shading,
        .quality = &quality,
        .camera = camera_of(world, &clipped, buffer.division),
        .buffer = buffer,
        .canvas = canvas,
        .cells = clipped.cells,
        .columns = renderer->columns,
        .run_starts = renderer->run_starts,
        .reduced_flashing = view->reduced_flashing,
    };
    scene_draw(renderer, &scene, view);
}

static void picture_draw(const struct picture *picture, ink dye, struct box halves,
                         struct canvas *canvas)
{
    struct framebuffer buffer = framebuffer_of(canvas, halves);
    if (!picture || !buffer.pixels)
        return;
    struct blit blit = blit_fit(picture, &buffer);
    blit.dye = dye;
    blit_draw(&buffer, &blit);
}

void render_picture(const struct picture *picture, struct box halves, struct canvas *canvas)
{
    picture_draw(picture, INK_CLEAR, halves, canvas);
}

void render_player(const struct art *art, int seat, struct box halves, struct canvas *canvas)
{
    picture_draw(art_find(art, "player.stand"), seat_ink(seat), halves, canvas);
}
