/* Finds the runs of floor and ceiling that the walls leave bare. */
#include "render/scanline.h"
#include "render/scenery.h"
#include "render/sky.h"

static void runs_open(const struct scene *scene, int top, int bottom, int x)
{
    for (int y = top; y < bottom; y++)
        scene->run_starts[y] = x;
}

static void runs_close(const struct scene *scene, struct scenery *scenery, int top, int bottom,
                       int x)
{
    for (int y = top; y < bottom; y++)
        scanline_draw(scene, scenery, y, scene->run_starts[y], x);
}

/* A run begins or ends only where a wall's edge steps up or down, so no pixel is tested. */
void flats_draw(const struct scene *scene, struct scenery *scenery)
{
    if (scenery->has_sky)
        sky_prepare(scene);
    const struct column covered = {.top = 0, .bottom = scene->buffer.height};
    const struct column *before = &covered;
    for (int x = 0; x <= scene->buffer.width; x++) {
        const struct column *here = x < scene->buffer.width ? &scene->columns[x] : &covered;
        runs_close(scene, scenery, here->top, before->top, x);
        runs_close(scene, scenery, before->bottom, here->bottom, x);
        runs_open(scene, before->top, here->top, x);
        runs_open(scene, here->bottom, before->bottom, x);
        before = here;
    }
}
