#include "render/scanline.h"

#include <assert.h>
#include <math.h>

#include "render/glowing_floor.h"
#include "render/sky.h"

#define EVEN_FADE 0.8f /* for distance, where light is even */
#define NEAREST 0.01f
#define FIRST_DIMMING 1.0f /* light lost to a tile of drop, over the first step */
#define DIMMING 0.2f       /* and all the way */
#define DEEPEST_LIGHT 0.5f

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

/* How far the middle of a row is above the horizon, in pixels. */
static float rise_of(const struct scene *scene, int y)
{
    int down = scene_row_unit(scene);
    return scene->camera.horizon - ((float)(y - y % down) + (float)down / 2);
}

/* Floors darken as they fall away below the viewer's feet, so that two heights never merge. */
static float sunken_light(float below_eye)
{
    float drop = real_max(below_eye - EYE_HEIGHT, 0);
    return real_max(1 - real_min(drop * FIRST_DIMMING, 0.25f) - drop * DIMMING, DEEPEST_LIGHT);
}

static struct scanline scanline_at(const struct scene *scene, float height, int y)
{
    const struct camera *camera = &scene->camera;
    float rise = rise_of(scene, y);
    float slope = real_max(fabsf(rise), 0.5f) / camera->focal.y;
    float depth = real_max(fabsf(height - camera->eye) / slope, NEAREST);
    float dimming = sunken_light(camera->eye - height);
    float spread = depth / camera->focal.x;
    struct vector ray = camera_ray(camera, 0);
    struct vector step = {camera->right.x * spread, camera->right.y * spread};
    return (struct scanline){
        .scene = scene,
        .pixels = framebuffer_row(&scene->buffer, y),
        .y = y,
        .overhead = height > camera->eye,
        .dimming = dimming,
        .slope = slope,
        .texels = scene->quality->flat_density * fabsf(rise) / depth,
        .light_steps = dimming * light_after(scene->light, depth) * LIGHT_FULL /
                       (float)int_max(scene->quality->flat_light_step, 1),
        .start = camera_along(camera, ray, depth),
        .step = step,
        .tile_pixels = {1 / (fabsf(step.x) + 1e-9f), 1 / (fabsf(step.y) + 1e-9f)},
    };
}

static struct tile_run run_from(const struct scanline *line, int x, int end)
{
    struct vector at = {line->start.x + line->step.x * (float)x,
                        line->start.y + line->step.y * (float)x};
    /* At the horizon, half a pixel is enough to leave the level. */
    const struct level *level = line->scene->world->level;
    at.x = real_min(real_max(at.x, 0), (float)level->width - 0.5f);
    at.y = real_min(real_max(at.y, 0), (float)level->height - 0.5f);
    int tile_x = (int)at.x, tile_y = (int)at.y;
    float across = fabsf((float)(tile_x + (line->step.x >= 0)) - at.x) * line->tile_pixels.x;
    float down = fabsf((float)(tile_y + (line->step.y >= 0)) - at.y) * line->tile_pixels.y;
    int more = (int)(across < down ? across : down);
    return (struct tile_run){x, int_min(x + 1 + more, end), tile_x, tile_y, at};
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

static int light_on_curve(const struct scanline *line, int64_t value)
{
    return light_for_scenery((int)(value >> 32) * line->scene->quality->flat_light_step);
}

/* Most runs stay within one step of light. */
static bool is_evenly_lit(struct light_curve light, const struct tile_run *run)
{
    int64_t last = light.value + light.slope * (run->end - run->first - 1);
    return light.bend == 0 && last >> 32 == light.value >> 32;
}

static void run_fill(const struct scanline *line, const struct tile_run *run, ink color)
{
    for (ink *pixel = line->pixels + run->first; pixel < line->pixels + run->end; pixel++)
        *pixel = color;
}

static void even_run_draw(const struct scanline *line, const struct flat *flat,
                          const struct tile_run *run, int light)
{
    struct mip mip = flat->mip;
    if (mip.width * mip.height == 1) {
        run_fill(line, run, light_apply(mip.texels[0], light));
        return;
    }
    struct texture_walk walk = walk_from(line, run->start, flat->repeats);
    for (ink *pixel = line->pixels + run->first; pixel < line->pixels + run->end; pixel++)
        *pixel = light_apply(walk_next(&walk, mip), light);
}

static void textured_run_draw(const struct scanline *line, const struct flat *flat,
                              const struct tile_run *run)
{
    struct mip mip = flat->mip;
    struct light_curve light = light_along(line, run);
    if (is_evenly_lit(light, run)) {
        even_run_draw(line, flat, run, light_on_curve(line, light.value));
        return;
    }
    struct texture_walk walk = walk_from(line, run->start, flat->repeats);
    for (ink *pixel = line->pixels + run->first; pixel < line->pixels + run->end; pixel++) {
        *pixel = light_apply(walk_next(&walk, mip), light_on_curve(line, light.value));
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
    float share = EVEN_FADE *
                  light_even(scene->light, run->tile_y * scene->world->level->width + run->tile_x) *
                  line->dimming;
    run_fill(line, run, light_apply(texel, light_for_scenery(light_in_steps(share, 1))));
}

static struct flat flat_of(const struct scanline *line, struct scenery *scenery, int surface)
{
    struct texture *texture = &scenery->surfaces[surface];
    float tiles = texture->picture->size;
    return (struct flat){surface, texture_mip(texture, line->texels * tiles, line->texels * tiles),
                         1 / tiles};
}

void scanline_draw(const struct scene *scene, struct scenery *scenery, fixed plane, int y, int x,
                   int end)
{
    assert(y >= 0 && y < scene->buffer.height && x >= 0 && end <= scene->buffer.width);
    if (plane < 0) {
        sky_draw(scene, &scenery->surfaces[~plane], rise_of(scene, y) / scene->camera.focal.y,
                 framebuffer_row(&scene->buffer, y), x, end);
        return;
    }
    struct scanline line = scanline_at(scene, fixed_to_float(plane), y);
    struct flat flat = {.surface = -1};
    while (x < end) {
        struct tile_run run = run_from(&line, x, end);
        const struct tile *tile = level_tile(scene->world->level, run.tile_x, run.tile_y);
        int surface = line.overhead ? tile->ceiling : tile->floor;
        x = run.end;
        if (tile->effect && !line.overhead) {
            glowing_floor_draw(&line, scenery, &scene->world->level->terrain.effects[tile->effect],
                               &run);
            continue;
        }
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
