#include "render/render.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "render/foreground.h"
#include "render/scenery.h"
#include "render/signs.h"
#include "render/sprites.h"
#include "render/stamp.h"

struct renderer {
    struct column *columns;
    int column_room;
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
    free(renderer);
}

void renderer_prepare(struct renderer *renderer, const struct art *art, const struct level *level)
{
    assets_page_out(); /* all the text for this level has been parsed by now */
    scenery_prepare(&renderer->scenery, art, level);
    cast_prepare(&renderer->sprites.cast, art);
    light_map_fill(&renderer->light, level);
    renderer->sprites.effects = (struct effects){0};
}

void renderer_follow(struct renderer *renderer, const struct world *world,
                     const struct player *viewer)
{
    effects_follow(&renderer->sprites.effects, world, viewer->position);
}

/* The part of `box` that is on the canvas; it may be empty. */
static struct sheet sheet_of(struct canvas *canvas, struct box box)
{
    int left = int_clamp(box.left, 0, canvas->columns);
    int top = int_clamp(box.top, 0, 2 * canvas->rows);
    int width = int_min(box.left + box.width, canvas->columns) - left;
    int height = int_min(box.top + box.height, 2 * canvas->rows) - top;
    if (width <= 0 || height <= 0)
        return (struct sheet){0};
    return (struct sheet){&canvas->pixels[top * canvas->columns + left], canvas->columns, width,
                          height};
}

static void scene_draw(struct renderer *renderer, struct scene *scene, const struct view *view)
{
    walls_draw(scene, &renderer->scenery);
    flats_draw(scene, &renderer->scenery);
    signs_mount(scene);
    foreground_blood(scene, view_fall(view));
    sprites_draw(scene, &renderer->sprites);
    if (view_zoom(view) > 1)
        foreground_scope(scene);
    else if (view_shows_weapon(view))
        foreground_weapon(scene, &renderer->sprites.cast);
    signs_letter(scene);
}

void renderer_draw(struct renderer *renderer, const struct world *world, const struct view *view,
                   struct canvas *canvas)
{
    struct box cells = view->cells;
    struct sheet sheet =
        sheet_of(canvas, (struct box){cells.left, 2 * cells.top, cells.width, 2 * cells.height});
    if (!sheet.pixels)
        return;
    if (sheet.width > renderer->column_room) {
        renderer->column_room = sheet.width;
        renderer->columns =
            memory_resize(renderer->columns, (size_t)sheet.width, sizeof(struct column));
    }
    struct view clipped = *view;
    clipped.cells.width = sheet.width;
    clipped.cells.height = sheet.height / 2;
    struct scene scene = {
        .world = world,
        .player = view->player,
        .light = &renderer->light,
        .quality = &qualities[int_clamp(view->detail, DETAIL_LOWEST, DETAIL_HIGH)],
        .camera = view_camera(&clipped),
        .sheet = sheet,
        .letters =
            &canvas->letters[int_max(cells.top, 0) * canvas->columns + int_max(cells.left, 0)],
        .columns = renderer->columns,
        .reduced_flashing = view->reduced_flashing,
    };
    scene_draw(renderer, &scene, view);
}

void render_picture(const struct picture *picture, struct box pixels, struct canvas *canvas)
{
    struct sheet sheet = sheet_of(canvas, pixels);
    if (!picture || !sheet.pixels)
        return;
    struct stamp stamp = stamp_fit(picture, &sheet);
    stamp_draw(&sheet, &stamp);
}
