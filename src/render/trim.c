#include "render/trim.h"

#include "render/marking.h"

#define FILLING_SHARE 0.7f
#define DASH_TOP 0.49f
#define DASH_BOTTOM 0.42f
#define DASHES 3 /* to a tile */
#define CRACK_LEFT 0.35f
#define CRACK_WIDTH 0.3f
#define LIP_LEAST_LIGHT 0.55f
#define LIP INK(RAMP_WHITE, 27)
#define LAVA_LIP INK(RAMP_FIRE, 15)
#define ACID_LIP INK(RAMP_GREEN, 20)
#define LIFT_LIP INK(RAMP_YELLOW, 24)

bool trim_fills_view(const struct scene *scene, const struct face *face)
{
    return face->extent.y >= (float)scene->buffer.height * FILLING_SHARE;
}

static void darken(const struct scene *scene, int x, struct rows rows, int light)
{
    for (int y = rows.top; y < rows.bottom; y++) {
        ink *pixel = &framebuffer_row(&scene->buffer, y)[x];
        *pixel = light_apply(*pixel, light);
    }
}

void trim_draw_dashes(const struct scene *scene, const struct face *face, struct rows rows,
                      float floor)
{
    if (scene->quality->wall_across > 1 || scene->buffer.marks || !trim_fills_view(scene, face) ||
        (int)(face->hit.across * 2 * DASHES) % 2)
        return;
    struct rows dash = {scene_cell_row(scene, face_edge(scene, face, floor + DASH_TOP)),
                        scene_cell_row(scene, face_edge(scene, face, floor + DASH_BOTTOM))};
    darken(scene, face->x, rows_within(dash, rows), LIGHT_FULL / 3);
}

void trim_draw_tell(const struct scene *scene, const struct face *face, struct rows rows)
{
    /* It runs down to the right, through these heights. */
    static const float heights[] = {0.72f, 0.6f, 0.57f, 0.44f, 0.41f, 0.28f};
    float along = (face->hit.across - CRACK_LEFT) / CRACK_WIDTH;
    if (along < 0 || along >= 1)
        return;
    const float *piece = &heights[(int)(along * (COUNT(heights) - 1))];
    struct rows crack = {scene_row(scene, face_edge(scene, face, face->floor + piece[0])),
                         scene_row(scene, face_edge(scene, face, face->floor + piece[1]))};
    crack.bottom = int_max(crack.bottom, crack.top + scene_row_unit(scene));
    crack = rows_within(crack, rows);
    darken(scene, face->x, crack, LIGHT_FULL / 8);
    framebuffer_mark_rows(&scene->buffer, face->x, crack, mark_make(MARK_SIGN, '?', 0));
}

static ink lip_color(const struct level *level, const struct tile *upper, const struct tile *lower)
{
    enum kind hazard = level->terrain.effects[lower->effect].hazard;
    if (hazard)
        return (hazard == KIND_ACID ? ACID_LIP : LAVA_LIP) | TEXEL_GLOWS;
    return level->terrain.movers[upper->mover].lift ? LIFT_LIP : LIP;
}

void trim_draw_lip(const struct scene *scene, const struct face *face, struct rows rows,
                   const struct tile *upper)
{
    const struct tile *lower = upper == face->hit.tile ? face->hit.from : face->hit.tile;
    int light =
        light_seen(scene->light, face_place(scene, face), face->hit.depth, LIP_LEAST_LIGHT, 4);
    framebuffer_fill_rows(&scene->buffer, face->x, rows,
                          light_apply(lip_color(scene->world->level, upper, lower), light));
    marking_lip(scene, face, rows);
}

static void lip_outline(const struct scene *scene, int x, int row)
{
    ink lip = framebuffer_row(&scene->buffer, row)[x];
    ink past = framebuffer_row(&scene->buffer, row - 1)[x];
    if (!shading_tells_apart(scene->shading, lip, past))
        darken(scene, x, (struct rows){row - scene_row_unit(scene), row}, LIGHT_FULL / 4);
}

void trim_outline_lips(const struct scene *scene)
{
    for (int x = 0; x < scene->buffer.width; x++) {
        const struct column *column = &scene->columns[x];
        for (int i = 0; i < column->window_count; i++)
            if (column->windows[i].over_lip && rows_count(column->windows[i].rows) > 0)
                lip_outline(scene, x, column->windows[i].rows.bottom);
    }
}
