#include <math.h>

#include "base/util.h"
#include "render/scenery.h"

/* The sky's picture goes round the horizon this many times, and up to this slope. */
enum { SKY_REPEATS = 4 };
#define SKY_SLOPE 0.4f

#define EVEN_FADE 0.8f /* for distance, where light is even */

/* One row of floor or ceiling. All of it lies at the same depth. */
struct strip {
    const struct scene *scene;
    struct scenery *scenery;
    int y;
    bool overhead;
    float slope; /* of the line of sight */
    float depth;
    float texels; /* how many fit in a tile without shimmering */
    float fade;
    struct vector start, step;
};

/* Seen through the middle of `rows` rows of pixels. */
static struct strip strip_make(const struct scene *scene, struct scenery *scenery, int y, int rows)
{
    const struct camera *camera = &scene->camera;
    float rise = camera->horizon - ((float)y + (float)rows / 2);
    float slope = real_max(fabsf(rise), 0.5f) / camera->focal;
    float depth = (rise > 0 ? 1 - camera->eye : camera->eye) / slope;
    float spread = depth / camera->focal;
    struct vector ray = camera_ray(camera, 0);
    return (struct strip){
        .scene = scene,
        .scenery = scenery,
        .y = y,
        .overhead = rise > 0,
        .slope = slope,
        .depth = depth,
        .texels = scene->quality->flat_density * fabsf(rise) / depth,
        .fade = light_after(scene->light, depth),
        .start = {camera->position.x + ray.x * depth, camera->position.y + ray.y * depth},
        .step = {camera->right.x * spread, camera->right.y * spread},
    };
}

static struct vector strip_point(const struct strip *strip, int x)
{
    return (struct vector){strip->start.x + strip->step.x * (float)x,
                           strip->start.y + strip->step.y * (float)x};
}

static int strip_surface(const struct strip *strip, struct vector at)
{
    const struct tile *tile = level_tile(strip->scene->world->level, (int)at.x, (int)at.y);
    return strip->overhead ? tile->ceiling : tile->floor;
}

/* How far `place` is through a pattern that repeats at each whole number, in 2^32nds. */
static uint32_t phase_of(float place)
{
    return (uint32_t)(int64_t)(place * 0x1p32f);
}

static int texel_at(uint32_t phase, int texels)
{
    return (int)((phase >> 16) * (uint32_t)texels >> 16);
}

/* Each of these two draws from `x` for as long as the surface lasts, and returns where it ends. */

static int sky_draw(const struct strip *strip, int surface, int x, int end)
{
    const struct camera *camera = &strip->scene->camera;
    float width = camera->focal * FULL_TURN / SKY_REPEATS;
    struct mip mip =
        texture_mip(&strip->scenery->surfaces[surface],
                    strip->scene->quality->flat_density > 0 ? width : 0, camera->focal * SKY_SLOPE);
    int rows = mip.height;
    int row = int_clamp((int)((1 - strip->slope / SKY_SLOPE) * (float)rows), 0, rows - 1);
    const ink *texels = &mip.texels[row * mip.width];
    ink *pixels = framebuffer_row(&strip->scene->buffer, strip->y);
    do {
        float bearing = strip->scene->columns[x].bearing;
        int column = texel_at(phase_of(bearing * SKY_REPEATS / (4 * ANGLE_QUARTER)), mip.width);
        pixels[x] = light_apply(texels[column], LIGHT_FULL);
    } while (++x < end && strip_surface(strip, strip_point(strip, x)) == surface);
    return x;
}

static int surface_draw(const struct strip *strip, int surface, int x, int end)
{
    const struct scene *scene = strip->scene;
    struct texture *texture = &strip->scenery->surfaces[surface];
    float tiles = texture->picture->size;
    struct mip mip = texture_mip(texture, strip->texels * tiles, strip->texels * tiles);
    /* Soil is drawn in shades, which cost more to send than plain grey. */
    ink grey = INK(RAMP_EARTH, ink_level(mip.texels[0]));
    if (scene->quality->whole_cells && ink_ramp(mip.texels[0]) == RAMP_SOIL)
        mip = (struct mip){&grey, 1, 1};
    float repeats = 1 / tiles;
    int step = scene->quality->flat_light_step;
    int even = light_in_steps(EVEN_FADE * scene->light->usual, 1);
    int least = (int)(LIGHT_LEAST * LIGHT_FULL + 0.5f);
    ink *pixels = framebuffer_row(&scene->buffer, strip->y);
    struct vector at = strip_point(strip, x);
    uint32_t across = phase_of(at.x * repeats), across_step = phase_of(strip->step.x * repeats);
    uint32_t down = phase_of(at.y * repeats), down_step = phase_of(strip->step.y * repeats);
    do {
        int light = step ? light_in_steps(strip->fade * light_at(scene->light, at), step) : even;
        int place = texel_at(down, mip.height) * mip.width + texel_at(across, mip.width);
        pixels[x] = light_apply(mip.texels[place], int_max(light, least));
        across += across_step;
        down += down_step;
        at = strip_point(strip, ++x);
    } while (x < end && strip_surface(strip, at) == surface);
    return x;
}

static bool is_bare(const struct strip *strip, int x)
{
    const struct column *column = &strip->scene->columns[x];
    return strip->y < column->top || strip->y >= column->bottom;
}

static void stretch_draw(const struct strip *strip, int x, int end)
{
    while (x < end) {
        int surface = strip_surface(strip, strip_point(strip, x));
        x = strip->scenery->is_sky[surface] ? sky_draw(strip, surface, x, end)
                                            : surface_draw(strip, surface, x, end);
    }
}

static void strip_draw(const struct strip *strip)
{
    int width = strip->scene->buffer.width;
    for (int x = 0; x < width; x++) {
        if (!is_bare(strip, x))
            continue;
        int first = x;
        while (x + 1 < width && is_bare(strip, x + 1))
            x++;
        stretch_draw(strip, first, x + 1);
    }
}

void flats_draw(const struct scene *scene, struct scenery *scenery)
{
    int rows = scene->quality->whole_cells ? 2 : 1;
    for (int y = 0; y < scene->buffer.height; y += rows) {
        struct strip strip = strip_make(scene, scenery, y, rows);
        for (; strip.y < y + rows; strip.y++)
            strip_draw(&strip);
    }
}
