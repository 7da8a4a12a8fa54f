#include "render/foreground.h"

#include <math.h>

#include "base/util.h"
#include "render/blit.h"

enum { FIRE_TICKS = 5, STAB_TICKS = 12, RECOIL_TICKS = 16, SWAY_TICKS = 44 };

/* A taller window than this would otherwise be filled from side to side by the gun. */
#define TALLEST_ASPECT 1.5f
#define RECOIL_DROP 0.09f
#define SWAY_REACH 0.02f
#define WEAPON_LEAST_LIGHT 0.75f

static int fire_ticks(const struct scene *scene)
{
    int weapon = scene->player->carry.weapon;
    if (weapon == WEAPON_KNIFE)
        return STAB_TICKS;
    return int_min(FIRE_TICKS, (scene->world->tuning->weapons[weapon].interval_ticks + 1) / 2);
}

static enum weapon_frame weapon_frame_of(const struct scene *scene)
{
    const struct player *player = scene->player;
    const struct weapon_tuning *gun = &scene->world->tuning->weapons[player->carry.weapon];
    int interval = gun->interval_ticks;
    /* A flame is steady. With reduced flashing, so is a rapid gun's flash. */
    bool steady = gun->cone > 0 || (scene->reduced_flashing && interval < RECOIL_TICKS);
    if (player->raise_ticks > 0)
        return HELD_READY;
    if (player->shot_ticks < (steady ? interval + 1 : fire_ticks(scene)))
        return HELD_FIRE;
    bool cycling = player->shot_ticks > interval * 2 / 5 && player->shot_ticks < interval * 4 / 5;
    return cycling ? HELD_CYCLE : HELD_READY;
}

/* How far the weapon has sunk out of view, as a share of its height. */
static float drop_of(const struct scene *scene)
{
    const struct world *world = scene->world;
    const struct player *player = scene->player;
    if (player->raise_ticks > 0)
        return (float)player->raise_ticks / (float)int_max(world->tuning->player.raise_ticks, 1);
    int recovering = player->shot_ticks - fire_ticks(scene);
    if (world->tuning->weapons[player->carry.weapon].cone > 0 || recovering < 0 ||
        recovering >= RECOIL_TICKS || scene->quality->whole_cells)
        return 0;
    return 2 * RECOIL_DROP * (1 - (float)recovering / RECOIL_TICKS);
}

/* The gun is always in view, so it is worth a slightly wrong size to keep its texels even. */
static float even_height(const struct picture *picture, float wanted)
{
    float best = wanted;
    float least_error = 0.17f;
    for (const struct picture *drawing = picture; drawing; drawing = drawing->smaller) {
        float height = (float)(drawing->height * real_round(wanted / (float)drawing->height));
        float error = fabsf(height / wanted - 1);
        if (error < least_error) {
            least_error = error;
            best = height;
        }
    }
    return best;
}

void foreground_weapon(const struct scene *scene, struct sprite_set *set)
{
    const struct world *world = scene->world;
    const struct framebuffer *buffer = &scene->buffer;
    const struct picture *const *frames = sprite_set_held(set, scene->player->carry.weapon);
    enum weapon_frame shown = weapon_frame_of(scene);
    float side = real_min((float)buffer->height, framebuffer_breadth(buffer) / TALLEST_ASPECT);
    float rest_height = even_height(frames[HELD_READY], frames[HELD_READY]->size * side);
    float height = rest_height * frames[shown]->size / frames[HELD_READY]->size;
    float middle = scene->camera.middle;
    float bottom = (float)buffer->height + drop_of(scene) * rest_height;
    if (scene->player->moving && scene->quality->flourishes) {
        float swing = real_sine((float)(world->ticks % SWAY_TICKS) * FULL_TURN / SWAY_TICKS);
        middle += 1.5f * SWAY_REACH * side * framebuffer_stretch(buffer) * swing;
        bottom += SWAY_REACH * side * swing * swing;
    }
    struct blit blit = blit_make(buffer, frames[shown], height, middle, bottom);
    blit.mark = mark_make(MARK_HELD, 0, 0);
    if (shown != HELD_FIRE && scene->quality->wall_pools)
        blit.light = light_seen(scene->light, scene->camera.position, 0, WEAPON_LEAST_LIGHT, 4);
    blit_draw(buffer, &blit);
}

/* Pixels are coarse, so the middle is left open for the target. */
static void hair_draw(const struct framebuffer *buffer, int radius, int across, int down)
{
    for (int i = int_max(radius / 3, 2); i < radius; i++) {
        bool post = i > radius * 2 / 5;
        ink color = post ? INK(RAMP_WHITE, 0) : INK(RAMP_RED, 20);
        for (int side = -i; side <= i; side += 2 * i)
            framebuffer_plot(buffer, buffer->width / 2 + side * across,
                             buffer->height / 2 + side * down, color);
    }
}

static void row_fill_outside(const struct scene *scene, int y, float radius, ink color)
{
    const struct framebuffer *buffer = &scene->buffer;
    float off = (float)y + 0.5f - scene->camera.horizon;
    float half = real_root(radius * radius - off * off) * framebuffer_stretch(buffer);
    int left = pixel_from(scene->camera.middle - half, buffer->width);
    ink *pixels = framebuffer_row(buffer, y);
    for (int x = 0; x < left; x++)
        pixels[x] = pixels[buffer->width - 1 - x] = color;
    framebuffer_mark(buffer, 0, left, y, mark_make(MARK_HELD, 0, 0));
    framebuffer_mark(buffer, buffer->width - left, buffer->width, y, mark_make(MARK_HELD, 0, 0));
}

void foreground_scope(const struct scene *scene)
{
    const struct framebuffer *buffer = &scene->buffer;
    float radius = real_min((float)buffer->height * 0.6f, framebuffer_breadth(buffer) * 0.48f);
    if (scene->player->carry.weapon == WEAPON_SNIPER) {
        hair_draw(buffer, (int)(radius * framebuffer_stretch(buffer)), 1, 0);
        hair_draw(buffer, (int)radius, 0, 1);
    }
    /* The gun is out of sight, so the rim shows the shot. */
    bool firing = weapon_frame_of(scene) == HELD_FIRE;
    ink rim = firing ? INK(RAMP_FIRE, 22) : INK(RAMP_GUNMETAL, 18);
    for (int y = 0; y < buffer->height; y++) {
        row_fill_outside(scene, y, radius, rim);
        row_fill_outside(scene, y, radius + real_max(radius / 24, 1), INK(RAMP_WHITE, 0));
    }
}

void foreground_blood(const struct scene *scene, float share)
{
    const struct framebuffer *buffer = &scene->buffer;
    int rows = pixel_from(share * (float)buffer->height, buffer->height);
    for (int y = 0; y < rows; y++) {
        ink *pixels = framebuffer_row(buffer, y);
        for (int x = 0; x < buffer->width; x++)
            pixels[x] = INK(RAMP_RED, ink_level(pixels[x]) / 2);
    }
}
