#include "render/bars.h"

#include "game/ground.h"

#define MOST_UPRIGHTS 4.0f /* to a tile */
#define LEAST_PITCH 4.0f   /* cells from one to the next */
#define THICKNESS 0.05f
#define LEAST_LIGHT 0.5f
#define LIT_SIDE INK(RAMP_STEEL, 30)
#define DARK_SIDE INK(RAMP_STEEL, 12)

bool bars_are_in_view(const struct scene *scene)
{
    for (int x = 0; x < scene->buffer.width; x++)
        if (scene->columns[x].crossing_count > 0)
            return true;
    return false;
}

/* Far bars are fewer, so that each is a whole pixel and the gaps stay clear. */
static float bars_to_a_tile(float pixels, int cell)
{
    float count = MOST_UPRIGHTS;
    while (count > 1 && pixels < count * LEAST_PITCH * (float)cell)
        count /= 2;
    return count;
}

static void piece_draw(const struct scene *scene, int x, struct rows rows, ink color, char letter)
{
    framebuffer_fill_rows(&scene->buffer, x, rows, color);
    framebuffer_mark_rows(&scene->buffer, x, rows, mark_make(MARK_SIGN, (unsigned)letter, 0));
}

/* Bars have a rail at the foot of each storey and one at the top; a grate has many. */
static void rails_draw(const struct scene *scene, int x, const struct crossing *crossing, ink color)
{
    const struct world *world = scene->world;
    bool grate = world->level->tiles[crossing->tile].grate;
    float scale = scene->camera.focal.y / crossing->depth;
    float pitch = grate ? 1 / bars_to_a_tile(scale, 1) : 1;
    float floor = fixed_to_float(ground_floor(world, crossing->tile));
    float ceiling = fixed_to_float(ground_ceiling(world, crossing->tile));
    int thickness = int_max((int)(THICKNESS * scale), scene_row_unit(scene));
    for (int i = 0; (float)i * pitch < ceiling - floor; i++) {
        int row = scene_row(scene, camera_row(&scene->camera, scale, floor + (float)i * pitch));
        if (row < scene->buffer.height)
            piece_draw(scene, x, rows_within((struct rows){row - thickness, row}, crossing->rows),
                       color, '-');
    }
    int top = scene_row(scene, camera_row(&scene->camera, scale, ceiling));
    if (top > 0)
        piece_draw(scene, x, rows_within((struct rows){top, top + thickness}, crossing->rows),
                   color, '-');
}

static void crossing_draw(const struct scene *scene, int x, const struct crossing *crossing)
{
    struct vector at = camera_along(&scene->camera, camera_ray(&scene->camera, x), crossing->depth);
    int light = light_seen(scene->light, at, crossing->depth, LEAST_LIGHT, 8);
    rails_draw(scene, x, crossing, light_apply(LIT_SIDE, light * 3 / 4));

    int cell = scene->buffer.division.across;
    float count = bars_to_a_tile(crossing->breadth, cell), place = crossing->across * count + 0.5f;
    float pixels = (place - (float)real_floor(place)) / count * crossing->breadth;
    float thickness = real_max(THICKNESS * crossing->breadth, (float)cell);
    if (pixels < thickness)
        piece_draw(
            scene, x, crossing->rows,
            light_apply(pixels < real_max(thickness * 0.6f, 1) ? LIT_SIDE : DARK_SIDE, light), '|');
}

void bars_draw_beyond(const struct scene *scene, float depth)
{
    for (int x = 0; x < scene->buffer.width; x++) {
        struct column *column = &scene->columns[x];
        while (column->crossing_count > 0 &&
               column->crossings[column->crossing_count - 1].depth > depth)
            crossing_draw(scene, x, &column->crossings[--column->crossing_count]);
    }
}
