/* Casts each column front to back, through a window that steps and lintels shrink. */
#include "game/ground.h"
#include "render/bars.h"
#include "render/scenery.h"
#include "render/trim.h"
#include "render/walls.h"

#define LIP_TILES 0.07f

struct raycast {
    const struct scene *scene;
    struct scenery *scenery;
    struct column *column;
    struct rows open; /* that nothing nearer has taken */
    struct face face; /* where the ray is now */
    int lip_row;      /* the top of the last lip, or -1 */
    struct lit_column lit;
};

static fixed floor_of(const struct raycast *cast, const struct tile *tile)
{
    const struct world *world = cast->scene->world;
    return ground_floor(world, (int)(tile - world->level->tiles));
}

static fixed ceiling_of(const struct tile *tile)
{
    return tile->ceiling_height * EIGHTH;
}

/* The first open row below `height`, where the ray is now. */
static int row_at(const struct raycast *cast, fixed height)
{
    int row = scene_row(cast->scene, face_edge(cast->scene, &cast->face, fixed_to_float(height)));
    return int_clamp(row, cast->open.top, cast->open.bottom);
}

static struct rows take_top(struct raycast *cast, int row)
{
    struct rows taken = {cast->open.top, row};
    cast->open.top = row;
    return taken;
}

static struct rows take_bottom(struct raycast *cast, int row)
{
    struct rows taken = {row, cast->open.bottom};
    cast->open.bottom = row;
    return taken;
}

static void span_add(struct raycast *cast, struct rows rows, fixed plane)
{
    if (rows_count(rows) > 0)
        column_add_span(&cast->scenery->lists, cast->column, (struct flat_span){rows, plane});
}

/* Sky hides nothing that stands under more sky, however tall. A doorway has a wall over it. */
static bool is_open_air(const struct raycast *cast, const struct tile *tile)
{
    return cast->scenery->is_sky[tile->ceiling] && tile->kind == TILE_FLOOR;
}

static void ceiling_pass(struct raycast *cast, const struct tile *from, fixed height)
{
    span_add(cast, take_top(cast, row_at(cast, height)),
             cast->scenery->is_sky[from->ceiling] ? ~(fixed)from->ceiling : height);
}

/* Takes the lip from the top of `rows`, if that leaves any of them. */
static struct rows lip_pass(struct raycast *cast, struct rows rows, const struct tile *upper,
                            float pixels)
{
    int unit = scene_row_unit(cast->scene);
    if (rows_count(rows) < 2 * unit)
        return rows;
    int most = rows_count(rows) / unit / 2;
    int end = rows.top + unit * int_clamp((int)(pixels / (float)unit), 1, most);
    trim_draw_lip(cast->scene, &cast->face, (struct rows){rows.top, end}, upper);
    cast->lip_row = rows.top;
    return (struct rows){end, rows.bottom};
}

/* A drop shows no face from above, so only its lip tells where the floor ends. */
static void drop_pass(struct raycast *cast, const struct ray_hit *hit, fixed floor)
{
    int row = row_at(cast, floor);
    struct rows rows = take_bottom(cast, row);
    float slope = (cast->scene->camera.eye - fixed_to_float(floor)) / hit->depth;
    if (row > cast->open.top)
        rows = lip_pass(cast, rows, hit->from, LIP_TILES * cast->face.extent.y * slope);
    span_add(cast, rows, floor);
}

static void step_pass(struct raycast *cast, const struct ray_hit *hit, fixed floor)
{
    int row = row_at(cast, floor);
    struct rows rows = take_bottom(cast, row);
    bool has_top = floor < ceiling_of(hit->tile) || is_open_air(cast, hit->tile);
    if (row > cast->open.top && has_top)
        rows = lip_pass(cast, rows, hit->tile, LIP_TILES / 2 * cast->face.extent.y);
    walls_draw_step(cast->scene, cast->scenery, &cast->face, rows, &cast->lit);
}

static void overhead_pass(struct raycast *cast, const struct ray_hit *hit)
{
    fixed near = ceiling_of(hit->from), far = ceiling_of(hit->tile);
    bool outside = is_open_air(cast, hit->from);
    if (outside && is_open_air(cast, hit->tile))
        return;
    ceiling_pass(cast, hit->from, outside && far > near ? far : near);
    if (far < near)
        walls_draw_lintel(cast->scene, cast->scenery, &cast->face,
                          take_top(cast, row_at(cast, far)), &cast->lit);
}

static void edge_pass(struct raycast *cast, const struct ray_hit *hit)
{
    struct rows before = cast->open;
    cast->lip_row = -1;
    fixed near = floor_of(cast, hit->from), far = floor_of(cast, hit->tile);
    if (far < near)
        drop_pass(cast, hit, near);
    else if (far > near)
        span_add(cast, take_bottom(cast, row_at(cast, near)), near);
    overhead_pass(cast, hit);
    if (far > near)
        step_pass(cast, hit, far);
    if (rows_count(cast->open) < rows_count(before))
        column_add_window(
            &cast->scenery->lists, cast->column,
            (struct window){hit->depth, cast->open, cast->lip_row == cast->open.bottom});
}

static void bars_pass(struct raycast *cast, const struct ray_hit *hit)
{
    struct rows rows = {row_at(cast, ceiling_of(hit->tile)),
                        row_at(cast, floor_of(cast, hit->tile))};
    if (rows_count(rows) > 0 && cast->column->crossing_count < BARS_LAYER_LIMIT)
        column_add_crossing(&cast->scenery->lists, cast->column,
                            (struct crossing){hit->depth, hit->across, cast->face.extent.x, rows,
                                              (int)(hit->tile - cast->scene->world->level->tiles)});
}

static void wall_pass(struct raycast *cast, const struct ray_hit *hit)
{
    fixed floor = floor_of(cast, hit->from), ceiling = ceiling_of(hit->from);
    span_add(cast, take_bottom(cast, row_at(cast, floor)), floor);
    ceiling_pass(cast, hit->from, ceiling);
    cast->face.floor = fixed_to_float(floor);
    cast->face.ceiling = fixed_to_float(ceiling);
    walls_draw_wall(cast->scene, cast->scenery, &cast->face, take_top(cast, cast->open.bottom),
                    &cast->lit);
}

static void column_cast(struct raycast *cast, int x)
{
    const struct scene *scene = cast->scene;
    struct face *face = &cast->face;
    cast->column = &scene->columns[x];
    *cast->column = (struct column){0};
    cast->open = (struct rows){0, scene->buffer.height};
    face->x = x;
    face->ray = camera_ray(&scene->camera, x);
    struct ray ray = ray_start(scene->world, scene->camera.position, face->ray);
    while (rows_count(cast->open) > 0) {
        face->hit = ray_next(&ray);
        face->extent = face_extent(scene, &face->hit, face->ray);
        if (face->hit.stop == RAY_WALL)
            wall_pass(cast, &face->hit);
        else if (face->hit.stop == RAY_EDGE)
            edge_pass(cast, &face->hit);
        else
            bars_pass(cast, &face->hit);
    }
    cast->column->depth = face->hit.depth;
}

void walls_draw(const struct scene *scene, struct scenery *scenery)
{
    struct raycast cast = {.scene = scene, .scenery = scenery};
    column_lists_empty(&scenery->lists);
    for (int x = 0; x < scene->buffer.width; x++)
        column_cast(&cast, x);
    columns_link(&scenery->lists, scene->columns, scene->buffer.width);
}
