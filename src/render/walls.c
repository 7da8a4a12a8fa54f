#include <math.h>

#include "base/util.h"
#include "render/ray.h"
#include "render/scenery.h"

/* Doors, switches and the exit must be read at every detail, but not in more texels than this. */
#define SIGN_TEXELS 16.0f

static struct texture *texture_of(const struct scene *scene, struct scenery *scenery,
                                  const struct hit *hit)
{
    const struct tile *tile = hit->tile;
    if (hit->jamb)
        return &scenery->jamb;
    bool thrown = tile->kind == TILE_SWITCH && tile->channel > 0 &&
                  (scene->world->channels >> (tile->channel - 1) & 1);
    return thrown ? &scenery->thrown[tile->wall] : &scenery->surfaces[tile->wall];
}

static bool is_sign(const struct hit *hit)
{
    return !hit->jamb && hit->tile->kind != TILE_WALL && hit->tile->kind != TILE_SECRET;
}

/* `height` is the wall's in pixels. A tile of it is as wide only when it is seen head on. */
static struct grain grain_of(const struct scene *scene, struct scenery *scenery,
                             const struct hit *hit, struct vector ray, float height)
{
    float facing = hit->north_south ? ray.y : ray.x;
    float squareness = hit->north_south ? scene->camera.ahead.y : scene->camera.ahead.x;
    float slant = facing * facing / fmaxf(fabsf(squareness), fabsf(facing));
    float width = height * (slant < 1 ? slant : 1);
    float across = width * scene->quality->wall_across;
    float down = height * scene->quality->wall_down;
    if (is_sign(hit)) {
        across = fmaxf(across, fminf(width, SIGN_TEXELS));
        down = fmaxf(down, fminf(height, SIGN_TEXELS));
    }
    return texture_grain(texture_of(scene, scenery, hit), across, down);
}

static int light_of(const struct scene *scene, const struct hit *hit, struct vector ray)
{
    struct vector at = {scene->camera.position.x + ray.x * hit->depth,
                        scene->camera.position.y + ray.y * hit->depth};
    float share = light_after(scene->light, hit->depth) * light_at(scene->light, at);
    int light = int_max(light_in_steps(share, scene->quality->wall_light_step),
                        (int)(LIGHT_LEAST * LIGHT_FULL + 0.5f));
    return hit->north_south ? (int)((float)light * LIGHT_NORTH_SOUTH + 0.5f) : light;
}

static struct column column_of(const struct scene *scene, float depth, float top, float height)
{
    int limit = scene->sheet.height;
    if (scene->quality->whole_cells)
        return (struct column){depth, 2 * pixel_from(top / 2, limit / 2),
                               2 * pixel_from((top + height) / 2, limit / 2)};
    return (struct column){depth, pixel_from(top, limit), pixel_from(top + height, limit)};
}

static void column_draw(const struct scene *scene, struct scenery *scenery, int x)
{
    struct vector ray = camera_ray(&scene->camera, x);
    struct hit hit = ray_cast(scene->world, scene->camera.position, ray);
    float height = scene->camera.focal / hit.depth;
    float top = camera_row(&scene->camera, height, 1);
    struct column column = column_of(scene, hit.depth, top, height);
    scene->columns[x] = column;

    struct grain grain = grain_of(scene, scenery, &hit, ray, height);
    int light = light_of(scene, &hit, ray);
    int width = grain.width;
    int rows = grain.height;
    const ink *texels = &grain.texels[int_clamp((int)(hit.across * (float)width), 0, width - 1)];
    float texel_height = height / (float)rows;
    int stride = scene->sheet.stride;
    ink *pixel = sheet_row(&scene->sheet, column.top) + x;
    for (int row = 0, y = column.top; y < column.bottom; row++) {
        int end = row == rows - 1
                      ? column.bottom
                      : pixel_from(top + (float)(row + 1) * texel_height, column.bottom);
        ink color = light_apply(texels[row * width], light);
        for (; y < end; y++, pixel += stride)
            *pixel = color;
    }
}

void walls_draw(const struct scene *scene, struct scenery *scenery)
{
    for (int x = 0; x < scene->sheet.width; x++)
        column_draw(scene, scenery, x);
}
