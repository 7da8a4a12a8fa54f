#include "render/foreground.h"

#include <math.h>

#include "base/util.h"
#include "render/stamp.h"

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

static enum grip grip_of(const struct scene *scene)
{
    const struct player *player = scene->player;
    int interval = scene->world->tuning->weapons[player->carry.weapon].interval_ticks;
    /* With reduced flashing, a rapid gun holds its flash steady instead of strobing. */
    bool steady = scene->reduced_flashing && interval < RECOIL_TICKS;
    if (player->raise_ticks > 0)
        return GRIP_READY;
    if (player->shot_ticks < (steady ? interval + 1 : fire_ticks(scene)))
        return GRIP_FIRE;
    bool cycling = player->shot_ticks > interval * 2 / 5 && player->shot_ticks < interval * 4 / 5;
    return cycling ? GRIP_CYCLE : GRIP_READY;
}

/* How far the weapon has sunk out of view, as a share of its height. */
static float drop_of(const struct scene *scene)
{
    const struct world *world = scene->world;
    const struct player *player = scene->player;
    if (player->raise_ticks > 0)
        return (float)player->raise_ticks / (float)int_max(world->tuning->player.raise_ticks, 1);
    int recovering = player->shot_ticks - fire_ticks(scene);
    if (recovering < 0 || recovering >= RECOIL_TICKS || scene->quality->whole_cells)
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

void foreground_weapon(const struct scene *scene, const struct cast *cast)
{
    const struct world *world = scene->world;
    const struct sheet *sheet = &scene->sheet;
    const struct picture *const *grips = cast->held[scene->player->carry.weapon];
    enum grip grip = grip_of(scene);
    float frame = real_min((float)sheet->height, (float)sheet->width / TALLEST_ASPECT);
    float rest_height = even_height(grips[GRIP_READY], grips[GRIP_READY]->size * frame);
    float height = rest_height * grips[grip]->size / grips[GRIP_READY]->size;
    float middle = scene->camera.middle;
    float bottom = (float)sheet->height + drop_of(scene) * rest_height;
    if (scene->player->moving && scene->quality->flourishes) {
        float swing = real_sine((float)(world->ticks % SWAY_TICKS) * FULL_TURN / SWAY_TICKS);
        middle += 1.5f * SWAY_REACH * frame * swing;
        bottom += SWAY_REACH * frame * swing * swing;
    }
    struct stamp stamp = stamp_make(grips[grip], height, middle, bottom);
    if (grip != GRIP_FIRE && scene->quality->wall_pools) {
        float lit = light_at(scene->light, scene->camera.position);
        stamp.light = light_in_steps(WEAPON_LEAST_LIGHT + (1 - WEAPON_LEAST_LIGHT) * lit, 4);
    }
    stamp_draw(sheet, &stamp);
}

/* Pixels are coarse, so the middle is left open for the target. */
static void reticle_draw(const struct sheet *sheet, int radius)
{
    int x = sheet->width / 2;
    int y = sheet->height / 2;
    for (int i = int_max(radius / 3, 2); i < radius; i++) {
        bool post = i > radius * 2 / 5;
        ink color = post ? INK(RAMP_WHITE, 0) : INK(RAMP_RED, 20);
        for (int side = -1; side <= 1; side += 2) {
            sheet_dot(sheet, x + side * i, y, color);
            sheet_dot(sheet, x, y + side * i, color);
        }
    }
}

static void row_fill_outside(const struct scene *scene, int y, float radius, ink color)
{
    const struct sheet *sheet = &scene->sheet;
    float off = (float)y + 0.5f - scene->camera.horizon;
    float half = real_root(radius * radius - off * off);
    int left = pixel_from(scene->camera.middle - half, sheet->width);
    ink *pixels = sheet_row(sheet, y);
    for (int x = 0; x < left; x++)
        pixels[x] = pixels[sheet->width - 1 - x] = color;
}

void foreground_scope(const struct scene *scene)
{
    const struct sheet *sheet = &scene->sheet;
    float radius = real_min((float)sheet->height * 0.6f, (float)sheet->width * 0.48f);
    if (scene->player->carry.weapon == WEAPON_SNIPER)
        reticle_draw(sheet, (int)radius);
    /* The gun is out of sight, so the rim shows the shot. */
    bool firing = grip_of(scene) == GRIP_FIRE;
    ink rim = firing ? INK(RAMP_FIRE, 22) : INK(RAMP_GUNMETAL, 18);
    for (int y = 0; y < sheet->height; y++) {
        row_fill_outside(scene, y, radius, rim);
        row_fill_outside(scene, y, radius + real_max(radius / 24, 1), INK(RAMP_WHITE, 0));
    }
}

void foreground_blood(const struct scene *scene, float share)
{
    const struct sheet *sheet = &scene->sheet;
    int rows = pixel_from(share * (float)sheet->height, sheet->height);
    for (int y = 0; y < rows; y++) {
        ink *pixels = sheet_row(sheet, y);
        for (int x = 0; x < sheet->width; x++)
            pixels[x] = INK(RAMP_RED, ink_level(pixels[x]) / 2);
    }
}
