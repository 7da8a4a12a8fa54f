#include "render/shapes.h"

#include "base/util.h"

enum { GLINT_GROWTH_TICKS = 15, EMBERS = 18, GOLDEN_ANGLE = 25033 };

#define SIGHT_HEIGHT 0.25f /* down from the top of the body */
#define EMBER_REACH 2.2f
#define EMBER_SIZE 0.035f

static bool shows_floor(const struct scene *scene, int x, int y, float depth, float height)
{
    const struct camera *camera = &scene->camera;
    float floor;
    return scene_shows(scene, x, y, depth) &&
           scene_floor_at(scene, camera_along(camera, camera_ray(camera, x), depth), &floor) &&
           floor == height;
}

/* Darkens those pixels of a row that show the floor at `height`, and not a wall or a pit. */
static void shadow_row_draw(const struct scene *scene, float height, int y, int left, int right,
                            int light)
{
    const struct camera *camera = &scene->camera;
    float depth = (camera->eye - height) * camera->focal.y /
                  real_max((float)y + 0.5f - camera->horizon, 0.5f);
    ink *pixels = framebuffer_row(&scene->buffer, y);
    bool level_ground = !scene->world->level->has_terrain;
    for (int x = left; x < right; x++)
        if (level_ground ? depth < scene->columns[x].depth
                         : shows_floor(scene, x, y, depth, height))
            pixels[x] = light_apply(pixels[x], light);
}

void shape_draw_shadow(const struct scene *scene, struct projection seen, float radius, int light)
{
    const struct framebuffer *buffer = &scene->buffer;
    float floor;
    if (!scene_floor_at(scene, seen.place, &floor) || floor >= scene->camera.eye)
        return;
    float centre = camera_row(&scene->camera, seen.scale, floor);
    float flattened = real_max(radius / framebuffer_stretch(buffer) *
                                   real_min((scene->camera.eye - floor) / seen.depth, 0.5f),
                               0.6f);
    int bottom = pixel_from(centre + flattened, buffer->height);
    for (int y = pixel_from(centre - flattened, buffer->height); y < bottom; y++) {
        float off = ((float)y + 0.5f - centre) / flattened;
        float half = radius * real_root(1 - off * off);
        shadow_row_draw(scene, floor, y, pixel_from(seen.column - half, buffer->width),
                        pixel_from(seen.column + half, buffer->width), light);
    }
}

/* To the player's left shoulder, where the gun does not hide it. */
static void beam_draw(const struct scene *scene, int x, int y)
{
    int across = scene->buffer.width / 4 - x;
    int down = scene->buffer.height - y;
    int steps = int_max(int_max(across, -across), down);
    for (int i = 1; i < steps; i++)
        framebuffer_plot(&scene->buffer, x + across * i / steps, y + down * i / steps,
                         INK(RAMP_RED, 22));
}

void shape_draw_laser_sight(const struct scene *scene, struct projection seen, struct box body,
                            int ticks, bool on_player)
{
    int x = body.left + body.width / 2;
    int y = body.top + (int)((float)body.height * SIGHT_HEIGHT);
    if (!scene_shows(scene, x, int_clamp(y, 0, scene->buffer.height - 1), seen.depth))
        return;
    if (on_player)
        beam_draw(scene, x, y);
    int reach = int_min(1 + ticks / GLINT_GROWTH_TICKS, 3) *
                int_max(scene->buffer.height / scene->buffer.division.down / 30, 1);
    int wide = reach * scene->buffer.division.across;
    int high = (int)framebuffer_halves(&scene->buffer, (float)reach);
    for (int i = -wide; i <= wide; i++)
        framebuffer_plot(&scene->buffer, x + i, y, INK(RAMP_RED, 26));
    for (int i = -high; i <= high; i++)
        framebuffer_plot(&scene->buffer, x, y + i, INK(RAMP_RED, 26));
    framebuffer_plot(&scene->buffer, x, y, INK(RAMP_WHITE, INK_BRIGHTEST));
}

static void ember_draw(const struct scene *scene, struct vector at, float height, ink color)
{
    struct projection seen = camera_project(&scene->camera, at);
    if (seen.depth < EYE_HEIGHT)
        return;
    int side = (int)(1 + EMBER_SIZE * seen.scale);
    int width = real_round((float)side * framebuffer_stretch(&scene->buffer));
    int left = real_floor(seen.column);
    int top = real_floor(camera_row(&scene->camera, seen.scale, height));
    for (int x = left; x < left + width; x++)
        for (int y = top; y < top + side; y++)
            if (scene_shows(scene, x, y, seen.depth))
                framebuffer_plot(&scene->buffer, x, y, color);
}

void shape_draw_embers(const struct scene *scene, struct vector origin, float progress)
{
    float floor;
    if (!scene_floor_at(scene, origin, &floor))
        return;
    int heat = (int)(28 - 20 * progress);
    ink color = scene->reduced_flashing ? INK(RAMP_ORANGE, heat / 2) : INK(RAMP_FIRE, heat);
    for (int i = 0; i < EMBERS; i++) {
        struct vector way = vector_of(angle_heading((angle)(i * GOLDEN_ANGLE)));
        float gone = EMBER_REACH * real_root(progress) * (float)(4 + i % 4) / 7;
        float thrown = 0.9f + 0.4f * (float)(i % 5);
        float height = 0.3f + (thrown - 2.4f * progress) * progress;
        if (height >= 0)
            ember_draw(scene, (struct vector){origin.x + gone * way.x, origin.y + gone * way.y},
                       floor + height, color);
    }
}
