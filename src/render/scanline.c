#include "render/scanline.h"

#include <assert.h>
#include <math.h>

#include "render/sky.h"

#define EVEN_FADE 0.8f /* for distance, where light is even */

struct scanline {
    const struct scene *scene;
    ink *pixels; /* of the whole row */
    bool overhead;
    float slope;               /* of the line of sight */
    float texels;              /* how many fit in a tile without shimmering */
    float light_steps;         /* that a fully lit place has at this depth */
    struct vector start, step; /* on the plan: under the row's first pixel, and to the next */
    struct vector tile_pixels; /* how many it takes to cross a tile along each axis */
};

/* The pixels of a scanline that fall on one tile. */
struct tile_run {
    int first, end;
    int tile_x, tile_y;
    struct vector start; /* on the plan */
};

/* A surface's texture, as one scanline shows it. */
struct flat {
    int surface;
    struct mip mip;
    float repeats; /* to a tile */
};

/* A quadratic by forward differences, with 32 bits after the point. */
struct light_curve {
    int64_t value, slope, bend;
};

static struct scanline scanline_at(const struct scene *scene, int y)
{
    const struct camera *camera = &scene->camera;
    int down = scene->quality->whole_cells ? scene->buffer.division.down : 1;
    float centre = (float)(y - y % down) + (float)down / 2;
    float rise = camera->horizon - centre;
    float slope = real_max(fabsf(rise), 0.5f) / camera->focal.y;
    float depth = (rise > 0 ? 1 - camera->eye : camera->eye) / slope;
    float spread = depth / camera->focal.x;
    struct vector ray = camera_ray(camera, 0);
    struct vector step = {camera->right.x * spread, camera->right.y * spread};
    return (struct scanline){
        .scene = scene,
        .pixels = framebuffer_row(&scene->buffer, y),
        .overhead = rise > 0,
        .slope = slope,
        .texels = scene->quality->flat_density * fabsf(rise) / depth,
        .light_steps = light_after(scene->light, depth) * LIGHT_FULL /
                       (float)int_max(scene->quality->flat_light_step, 1),
        .start = {camera->position.x + ray.x * depth, camera->position.y + ray.y * depth},
        .step = step,
        .tile_pixels = {1 / (fabsf(step.x) + 1e-9f), 1 / (fabsf(step.y) + 1e-9f)},
    };
}

static struct tile_run run_from(const struct scanline *line, int x, int end)
{
    struct vector at = {line->start.x + line->step.x * (float)x,
                        line->start.y + line->step.y * (float)x};
    int tile_x = (int)at.x, tile_y = (int)at.y;
    float across = fabsf((float)(tile_x + (line->step.x >= 0)) - at.x) * line->tile_pixels.x;
    float down = fabsf((float)(tile_y + (line->step.y >= 0)) - at.y) * line->tile_pixels.y;
    int more = (int)(across < down ? across : down);
    return (struct tile_run){x, int_min(x + 1 + more, end), tile_x, tile_y, at};
}

static int64_t wide_fixed(float value)
{
    return (int64_t)(value * 0x1p32f);
}

/* In steps of light, with a half added so that its whole part is the nearest. */
static struct light_curve light_along(const struct scanline *line, const struct tile_run *run)
{
    struct tile_light light = light_of_tile(line->scene->light, run->tile_x, run->tile_y);
    struct vector at = {run->start.x - (float)run->tile_x, run->start.y - (float)run->tile_y};
    struct vector step = line->step;
    float bend = light.twist * step.x * step.y;
    float slope =
        (light.east + light.twist * at.y) * step.x + (light.south + light.twist * at.x) * step.y;
    return (struct light_curve){wide_fixed(line->light_steps * light_within(light, at) + 0.5f),
                                wide_fixed(line->light_steps * (slope + bend)),
                                wide_fixed(line->light_steps * 2 * bend)};
}

static void textured_run_draw(const struct scanline *line, const struct flat *flat,
                              const struct tile_run *run)
{
    struct mip mip = flat->mip;
    struct light_curve light = light_along(line, run);
    int light_step = line->scene->quality->flat_light_step;
    /* Places in the texture, which repeats where these wrap round. */
    uint32_t u = (uint32_t)wide_fixed(run->start.x * flat->repeats);
    uint32_t v = (uint32_t)wide_fixed(run->start.y * flat->repeats);
    uint32_t u_step = (uint32_t)wide_fixed(line->step.x * flat->repeats);
    uint32_t v_step = (uint32_t)wide_fixed(line->step.y * flat->repeats);
    for (ink *pixel = line->pixels + run->first; pixel < line->pixels + run->end; pixel++) {
        ink texel = mip.texels[mip_place(v, mip.height) * mip.width + mip_place(u, mip.width)];
        *pixel = light_apply(texel, light_for_scenery((int)(light.value >> 32) * light_step));
        u += u_step;
        v += v_step;
        light.value += light.slope;
        light.slope += light.bend;
    }
}

/* Even light goes with one colour to a surface. */
static void plain_run_draw(const struct scanline *line, const struct flat *flat,
                           const struct tile_run *run)
{
    const struct scene *scene = line->scene;
    assert(flat->mip.width == 1 && flat->mip.height == 1);
    ink texel = flat->mip.texels[0];
    /* Soil is drawn in shades, which cost more to send than plain grey. */
    if (scene->quality->whole_cells && ink_ramp(texel) == RAMP_SOIL)
        texel = INK(RAMP_EARTH, ink_level(texel));
    ink color =
        light_apply(texel, light_for_scenery(light_in_steps(EVEN_FADE * scene->light->usual, 1)));
    for (int x = run->first; x < run->end; x++)
        line->pixels[x] = color;
}

static struct flat flat_of(const struct scanline *line, struct scenery *scenery, int surface)
{
    struct texture *texture = &scenery->surfaces[surface];
    float tiles = texture->picture->size;
    return (struct flat){surface, texture_mip(texture, line->texels * tiles, line->texels * tiles),
                         1 / tiles};
}

void scanline_draw(const struct scene *scene, struct scenery *scenery, int y, int x, int end)
{
    assert(y >= 0 && y < scene->buffer.height && x >= 0 && end <= scene->buffer.width);
    struct scanline line = scanline_at(scene, y);
    struct flat flat = {.surface = -1};
    while (x < end) {
        struct tile_run run = run_from(&line, x, end);
        const struct tile *tile = level_tile(scene->world->level, run.tile_x, run.tile_y);
        int surface = line.overhead ? tile->ceiling : tile->floor;
        x = run.end;
        if (scenery->is_sky[surface]) {
            sky_draw(scene, &scenery->surfaces[surface], line.slope, line.pixels, run.first, x);
            continue;
        }
        if (surface != flat.surface)
            flat = flat_of(&line, scenery, surface);
        if (scene->quality->flat_light_step)
            textured_run_draw(&line, &flat, &run);
        else
            plain_run_draw(&line, &flat, &run);
    }
}
