#include <math.h>
#include <stddef.h>

#include "base/util.h"
#include "render/exit_labels.h"
#include "render/marking.h"
#include "render/ray.h"
#include "render/scenery.h"

#define USABLE_LIGHT 0.75f
#define DASHED_SHARE 0.7f /* of the view's height, that a wall must have */
#define DASH_TOP 0.49f
#define DASH_BOTTOM 0.42f
#define DASHES 3          /* to a tile */
#define JOINTED_TEXELS 16 /* smaller drawings lack the upright lines that show a turn */

/* A column of a mip in one light. Neighbouring columns of the view mostly show the same one. */
struct lit_column {
    const ink *texels;
    int light;
    const ink *face;                /* from the shading */
    ink colors[MIP_SIDE_LIMIT + 1]; /* the last row twice, in case rounding oversteps it */
};

static struct texture *texture_of(const struct scene *scene, struct scenery *scenery,
                                  const struct ray_hit *hit)
{
    const struct tile *tile = hit->tile;
    if (hit->jamb)
        return &scenery->jamb;
    bool thrown = tile->kind == TILE_SWITCH && tile->channel > 0 &&
                  (scene->world->channels >> (tile->channel - 1) & 1);
    return thrown ? &scenery->thrown[tile->wall] : &scenery->surfaces[tile->wall];
}

/* Doors, switches and the exit must be read at every detail, and in a dark room. */
static bool is_usable(const struct ray_hit *hit)
{
    return !hit->jamb && hit->tile->kind != TILE_WALL && hit->tile->kind != TILE_SECRET;
}

/* A tile of the wall in pixels. It has its full width only when seen head on. */
static struct vector extent_of(const struct scene *scene, const struct ray_hit *hit,
                               struct vector ray)
{
    struct vector focal = scene->camera.focal;
    float facing = real_min(fabsf(hit->north_south ? ray.y : ray.x), 1);
    return (struct vector){focal.x / hit->depth * facing, focal.y / hit->depth};
}

/* By the tile's centre, so that all of one exit is drawn the same way. */
static bool is_small_exit(const struct scene *scene, const struct ray_hit *hit)
{
    if (hit->tile->kind != TILE_EXIT || hit->jamb)
        return false;
    struct ray_hit centre = *hit;
    struct vector to = {hit->centre.x - scene->camera.position.x,
                        hit->centre.y - scene->camera.position.y};
    centre.depth = camera_project(&scene->camera, hit->centre).depth;
    if (centre.depth <= 1)
        return false;
    struct vector extent =
        extent_of(scene, &centre, (struct vector){to.x / centre.depth, to.y / centre.depth});
    return real_min(extent.x, extent.y) < LEGIBLE_TEXELS;
}

static struct mip mip_of(const struct scene *scene, struct scenery *scenery,
                         const struct ray_hit *hit, struct vector extent, bool small_exit)
{
    const struct quality *quality = scene->quality;
    struct vector most = {quality->wall_across, quality->wall_down};
    if (small_exit) {
        most = (struct vector){LEGIBLE_TEXELS - 1, LEGIBLE_TEXELS - 1};
    } else if (is_usable(hit) && hit->tile->kind == TILE_EXIT) {
        most = (struct vector){real_max(most.x, LEGIBLE_TEXELS), real_max(most.y, LEGIBLE_TEXELS)};
        extent =
            (struct vector){real_max(extent.x, LEGIBLE_TEXELS), real_max(extent.y, LEGIBLE_TEXELS)};
    } else if (is_usable(hit)) {
        most = (struct vector){quality->door_texels, quality->door_texels};
    } else if (most.x > 1 && extent.y >= (float)scene->buffer.height * DASHED_SHARE) {
        most = (struct vector){real_max(most.x, JOINTED_TEXELS), real_max(most.y, JOINTED_TEXELS)};
    }
    /* More columns than rows would squash a larger drawing, and blur its level joints. */
    return texture_mip(texture_of(scene, scenery, hit),
                       real_min(real_min(extent.x, extent.y), most.x), real_min(extent.y, most.y));
}

static int light_of(const struct scene *scene, const struct ray_hit *hit, struct vector ray)
{
    struct vector at = {scene->camera.position.x + ray.x * hit->depth,
                        scene->camera.position.y + ray.y * hit->depth};
    float lit = scene->quality->wall_pools ? light_at(scene->light, at) : scene->light->usual;
    float share = light_after(scene->light, hit->depth) *
                  (is_usable(hit) ? real_max(lit, USABLE_LIGHT) : lit);
    /* The eye goes by ratios, so dim walls need finer steps to show their distance. */
    int step = scene->quality->wall_light_step;
    for (int dim = LIGHT_FULL / 2; share * LIGHT_FULL < (float)dim && step > 1; dim /= 2)
        step = (step + 1) / 2;
    return light_for_scenery(light_in_steps(share, step));
}

/* The first row of pixels at or past `edge` that is a multiple of `rows`. */
static int row_from(const struct scene *scene, float edge, int rows)
{
    return rows * pixel_from(edge / (float)rows, scene->buffer.height / rows);
}

static struct column column_of(const struct scene *scene, float depth, float top, float height)
{
    int rows = scene->quality->whole_cells ? scene->buffer.division.down : 1;
    return (struct column){.depth = depth,
                           .top = row_from(scene, top, rows),
                           .bottom = row_from(scene, top + height, rows)};
}

/*
 * A plain wall that fills the view shows no motion, and turning before it would look like a stalled
 * link. A row of dashes just below the eye shows it for few bytes.
 */
static void dash_draw(const struct scene *scene, const struct ray_hit *hit, int x, float height)
{
    const struct framebuffer *buffer = &scene->buffer;
    if (height < (float)buffer->height * DASHED_SHARE || (int)(hit->across * 2 * DASHES) % 2)
        return;
    int top = row_from(scene, camera_row(&scene->camera, height, DASH_TOP), buffer->division.down);
    int end =
        row_from(scene, camera_row(&scene->camera, height, DASH_BOTTOM), buffer->division.down);
    for (int y = top; y < end; y++)
        framebuffer_row(buffer, y)[x] = light_apply(framebuffer_row(buffer, y)[x], LIGHT_FULL / 3);
}

static void column_light(struct lit_column *lit, struct mip mip, float across, int light,
                         const ink *face)
{
    const ink *texels = &mip.texels[int_clamp((int)(across * (float)mip.width), 0, mip.width - 1)];
    if (texels == lit->texels && light == lit->light && face == lit->face)
        return;
    lit->texels = texels;
    lit->light = light;
    lit->face = face;
    for (int row = 0; row < mip.height; row++)
        lit->colors[row] = face[light_apply(texels[row * mip.width], light)];
    lit->colors[mip.height] = lit->colors[mip.height - 1];
}

/* Stretches `rows` colours over `height` pixels from `top`. Places have 32 bits after the point. */
static void column_fill(const struct scene *scene, int x, const ink *colors, int rows, float top,
                        float height)
{
    const struct column *column = &scene->columns[x];
    int first = int_max(pixel_from(top, column->bottom), column->top);
    int end = int_max(pixel_from(top + height, column->bottom), first);
    float scale = (float)rows * 0x1p32f / height;
    int64_t place = (int64_t)real_max(((float)first + 0.5001f - top) * scale, 0);
    int64_t step = (int64_t)scale;
    ptrdiff_t stride = scene->buffer.stride;
    ink *pixels = scene->buffer.pixels + x;
    for (ptrdiff_t at = first * stride; at < end * stride; at += stride, place += step)
        pixels[at] = colors[place >> 32];
    /* Rounded to whole cells, a column may reach past its wall. */
    for (int y = column->top; y < first; y++)
        pixels[y * stride] = colors[0];
    for (int y = end; y < column->bottom; y++)
        pixels[y * stride] = colors[rows - 1];
}

static void column_draw(const struct scene *scene, struct scenery *scenery, int x,
                        struct lit_column *lit)
{
    struct vector ray = camera_ray(&scene->camera, x);
    struct ray_hit hit = ray_cast(scene->world, scene->camera.position, ray);
    struct vector extent = extent_of(scene, &hit, ray);
    float top = camera_row(&scene->camera, extent.y, 1);
    bool small_exit = is_small_exit(scene, &hit);
    scene->columns[x] = column_of(scene, hit.depth, top, extent.y);
    bool labelled = scene->buffer.marks ? is_usable(&hit) : small_exit;
    scene->columns[x].labelled = labelled ? hit.tile : NULL;
    marking_wall(scene, &hit, x, scene->columns[x].top, scene->columns[x].bottom);

    struct mip mip = mip_of(scene, scenery, &hit, extent, small_exit);
    column_light(lit, mip, hit.across, light_of(scene, &hit, ray),
                 hit.north_south ? scene->shading->north_south : scene->shading->east_west);
    column_fill(scene, x, lit->colors, mip.height, top, extent.y);
    if (is_usable(&hit) || scene->buffer.marks)
        return;
    if (scene->quality->wall_across <= 1)
        dash_draw(scene, &hit, x, extent.y);
    else if (scene->quality->flourishes)
        flecks_draw(scene, &scenery->flecks, x, hit.across, extent);
}

void walls_draw(const struct scene *scene, struct scenery *scenery)
{
    struct lit_column lit = {0};
    for (int x = 0; x < scene->buffer.width; x++)
        column_draw(scene, scenery, x, &lit);
}
