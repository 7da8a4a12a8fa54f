#include "render/sky.h"

/* The picture goes round the horizon this many times, and up to this slope. */
enum { SKY_REPEATS = 4 };
#define SKY_SLOPE 0.4f

void sky_prepare(const struct scene *scene)
{
    for (int x = 0; x < scene->buffer.width; x++) {
        struct vector ray = camera_ray(&scene->camera, x);
        struct point toward = {(fixed)(ray.x * FIXED_ONE), (fixed)(ray.y * FIXED_ONE)};
        scene->columns[x].bearing = point_bearing((struct point){0}, toward);
    }
}

void sky_draw(const struct scene *scene, struct texture *texture, float slope, ink *pixels, int x,
              int end)
{
    struct vector focal = scene->camera.focal;
    float width = scene->quality->flat_density > 0 ? focal.x * FULL_TURN / SKY_REPEATS : 0;
    struct mip mip = texture_mip(texture, width, focal.y * SKY_SLOPE);
    int row = int_clamp((int)((1 - slope / SKY_SLOPE) * (float)mip.height), 0, mip.height - 1);
    const ink *texels = &mip.texels[row * mip.width];
    for (; x < end; x++) {
        uint32_t place = (uint32_t)scene->columns[x].bearing * SKY_REPEATS << 16;
        pixels[x] = light_apply(texels[mip_place(place, mip.width)], LIGHT_FULL);
    }
}
