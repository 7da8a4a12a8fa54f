#include <math.h>

#include "base/util.h"
#include "render/exit_labels.h"
#include "render/ray.h"
#include "render/scenery.h"

#define USABLE_LIGHT 0.75f
#define DASHED_SHARE 0.7f /* of the view's height, that a wall must have */
#define DASH_TOP 0.49f
#define DASH_BOTTOM 0.42f
#define DASHES 3          /* to a tile */
#define JOINTED_TEXELS 16 /* smaller drawings lack the upright lines that show a turn */
#define FLECKED_SHARE 0.06f
#define FLECKS_FROM 60.0f /* pixels to a tile; they are at their thickest from twice that */

enum { FLECK_COLUMNS = 16, FLECK_ROWS = 96, FLECK_LEVELS = 5 };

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

/* A tile of the wall in pixels. It is as wide as it is high only when seen head on. */
static struct vector extent_of(const struct scene *scene, const struct ray_hit *hit,
                               struct vector ray)
{
    float height = scene->camera.focal / hit->depth;
    float facing = fabsf(hit->north_south ? ray.y : ray.x);
    return (struct vector){height * (facing < 1 ? facing : 1), height};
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
    return centre.depth > 1 &&
           extent_of(scene, &centre, (struct vector){to.x / centre.depth, to.y / centre.depth}).x <
               LEGIBLE_TEXELS;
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
    return texture_mip(texture_of(scene, scenery, hit), real_min(extent.x, most.x),
                       real_min(extent.y, most.y));
}

static int light_of(const struct scene *scene, const struct ray_hit *hit, struct vector ray)
{
    struct vector at = {scene->camera.position.x + ray.x * hit->depth,
                        scene->camera.position.y + ray.y * hit->depth};
    float lit = scene->quality->wall_pools ? light_at(scene->light, at) : scene->light->usual;
    float share = light_after(scene->light, hit->depth) *
                  (is_usable(hit) ? real_max(lit, USABLE_LIGHT) : lit);
    int light = int_max(light_in_steps(share, scene->quality->wall_light_step),
                        (int)(LIGHT_LEAST * LIGHT_FULL + 0.5f));
    return hit->north_south ? (int)((float)light * LIGHT_NORTH_SOUTH + 0.5f) : light;
}

static struct column column_of(const struct scene *scene, float depth, float top, float height)
{
    int limit = scene->buffer.height;
    if (scene->quality->whole_cells)
        return (struct column){.depth = depth,
                               .top = 2 * pixel_from(top / 2, limit / 2),
                               .bottom = 2 * pixel_from((top + height) / 2, limit / 2)};
    return (struct column){
        .depth = depth, .top = pixel_from(top, limit), .bottom = pixel_from(top + height, limit)};
}

/*
 * A plain wall that fills the view shows no motion, and turning before it would look like a stalled
 * link. A row of dashes just below the eye shows it for few bytes.
 */
static void dash_draw(const struct scene *scene, const struct ray_hit *hit, int x, float height)
{
    const struct framebuffer *buffer = &scene->buffer;
    if (height < (float)buffer->height * DASHED_SHARE || is_usable(hit) ||
        (int)(hit->across * 2 * DASHES) % 2)
        return;
    int top = 2 * pixel_from(camera_row(&scene->camera, height, DASH_TOP) / 2, buffer->height / 2);
    int end =
        2 * pixel_from(camera_row(&scene->camera, height, DASH_BOTTOM) / 2, buffer->height / 2);
    for (int y = top; y < end; y++)
        framebuffer_row(buffer, y)[x] = light_apply(framebuffer_row(buffer, y)[x], LIGHT_FULL / 3);
}

static bool is_flecked(int column, int row, float share)
{
    uint32_t hash = (uint32_t)(column * FLECK_ROWS + row + 1) * 0x9E3779B1U;
    hash = (hash ^ hash >> 15) * 0x85EBCA77U;
    return (float)(hash >> 24) < share * UINT8_MAX;
}

/* Close up, a texture is a few great blocks. Flecks, more as it nears, give it finer detail. */
static void flecks_draw(const struct scene *scene, const struct ray_hit *hit, int x,
                        struct vector extent)
{
    float share = FLECKED_SHARE * real_min(extent.x / FLECKS_FROM - 1, 1);
    if (share <= 0 || is_usable(hit))
        return;
    const struct column *column = &scene->columns[x];
    float top = camera_row(&scene->camera, extent.y, 1);
    int across = (int)(hit->across * FLECK_COLUMNS);
    for (int y = column->top; y < column->bottom; y++) {
        ink *pixel = &framebuffer_row(&scene->buffer, y)[x];
        int row = (int)(((float)y + 0.5f - top) * FLECK_ROWS / extent.y);
        if (ink_ramp(*pixel) >= RAMP_CONCRETE && is_flecked(across, row, share))
            *pixel = INK(ink_ramp(*pixel),
                         int_clamp(ink_level(*pixel) + (row % 2 ? FLECK_LEVELS : -FLECK_LEVELS), 0,
                                   INK_BRIGHTEST));
    }
}

static void column_draw(const struct scene *scene, struct scenery *scenery, int x)
{
    struct vector ray = camera_ray(&scene->camera, x);
    struct ray_hit hit = ray_cast(scene->world, scene->camera.position, ray);
    struct vector extent = extent_of(scene, &hit, ray);
    float height = extent.y;
    float top = camera_row(&scene->camera, height, 1);
    struct column column = column_of(scene, hit.depth, top, height);
    column.bearing = point_bearing(
        (struct point){0}, (struct point){(fixed)(ray.x * FIXED_ONE), (fixed)(ray.y * FIXED_ONE)});
    column.small_exit = is_small_exit(scene, &hit) ? hit.tile : NULL;
    scene->columns[x] = column;

    struct mip mip = mip_of(scene, scenery, &hit, extent, column.small_exit);
    int light = light_of(scene, &hit, ray);
    int width = mip.width;
    int rows = mip.height;
    const ink *texels = &mip.texels[int_clamp((int)(hit.across * (float)width), 0, width - 1)];
    float texel_height = height / (float)rows;
    int stride = scene->buffer.stride;
    ink *pixel = framebuffer_row(&scene->buffer, column.top) + x;
    for (int row = 0, y = column.top; y < column.bottom; row++) {
        int end = row == rows - 1
                      ? column.bottom
                      : pixel_from(top + (float)(row + 1) * texel_height, column.bottom);
        ink color = light_apply(texels[row * width], light);
        for (; y < end; y++, pixel += stride)
            *pixel = color;
    }
    if (scene->quality->wall_across <= 1)
        dash_draw(scene, &hit, x, height);
    else if (scene->quality->flourishes)
        flecks_draw(scene, &hit, x, extent);
}

void walls_draw(const struct scene *scene, struct scenery *scenery)
{
    for (int x = 0; x < scene->buffer.width; x++)
        column_draw(scene, scenery, x);
}
