#include "render/figures/body.h"

#include "render/animation.h"
#include "render/billboard.h"
#include "render/powers.h"
#include "render/seat_colors.h"
#include "render/shapes.h"

#define LEAST_HALVES 6.0f  /* of a cell: enough to show a colour and a visor */
#define LARGEST_LAYER 0.4f /* of the view's height */
#define CALM_MUZZLE INK(RAMP_ORANGE, 22)

enum { LEAST_ARMED = 10 }; /* pixels: across a smaller chest, a gun would hide the colour */
enum { MUZZLE_TICKS = 5, PULSE_TICKS = 12, PALE_HALO = 30 };

/* A body, which the other layers are fitted to. */
struct body {
    const struct scene *scene;
    const struct player *player;
    struct blit blit;
    float tile;   /* its height in pixels */
    float middle; /* in pixels */
    enum rotation rotation;
};

/* Larger than life and never in shadow: a colour must mean the same player everywhere. */
static struct body body_of(const struct scene *scene, struct sprite_set *set,
                           const struct shown_figure *shown, struct projection seen)
{
    const struct player *player = figure_player(&shown->figure);
    struct actor_sprite sprite =
        animation_player(set, &shown->figure, shown->wound_ticks, scene->player->position);
    float pixels = real_max(sprite.picture->size * billboard_gain(scene, seen) * seen.scale,
                            framebuffer_halves(&scene->buffer, LEAST_HALVES));
    struct blit blit = billboard_make(scene, seen, sprite.picture, pixels,
                                      fixed_to_float(player->height) + sprite.picture->lift);
    bool up = player->dead_ticks == 0;
    blit.mark = mark_make(up ? MARK_ENEMY : MARK_PROP, (unsigned)seat_digit(shown->figure.seat), 0);
    if (figure_is_ghost(&shown->figure))
        blit.mark = mark_make(MARK_SIGN, '\'', 0);
    blit.dye = shown->figure.color;
    blit.faint = shown->figure.faint;
    blit.flash = !scene->reduced_flashing && shown->wound_ticks < WOUND_FLASH_TICKS;
    blit.flipped = sprite.flipped;
    blit.outlined = up && !blit.faint;
    return (struct body){scene,
                         player,
                         blit,
                         (float)blit.box.height / sprite.picture->size,
                         (float)blit.box.left + (float)blit.box.width / 2,
                         sprite.rotation};
}

/* Never so large that a flash at point blank fills the view. */
static struct blit layer_of(const struct body *body, const struct picture *picture, float middle)
{
    const struct blit *under = &body->blit;
    float pixels =
        real_min(picture->size * body->tile, LARGEST_LAYER * (float)body->scene->buffer.height);
    struct blit blit =
        blit_make(&body->scene->buffer, picture, real_max(pixels, 2), middle,
                  (float)(under->box.top + under->box.height) - picture->lift * body->tile);
    blit.columns = under->columns;
    blit.depth = under->depth;
    blit.faint = under->faint;
    blit.flipped =
        body->rotation == ROTATION_SIDE ? under->flipped : body->rotation == ROTATION_BACK;
    blit.mark = mark_make(MARK_ITEM, '=', 0);
    return blit;
}

static void muzzle_draw(const struct body *body, const struct picture *picture, float middle)
{
    struct blit blit = layer_of(body, picture, middle);
    blit.mark = mark_make(MARK_THREAT, '*', 0);
    blit.outlined = true;
    if (body->scene->reduced_flashing)
        blit.glare = CALM_MUZZLE;
    blit_draw(&body->scene->buffer, &blit);
}

/* It is held out from the side, across the chest from the front, and shows past the back. */
static void weapon_draw(const struct body *body, const struct sprite_set *set)
{
    static const float outward[ROTATION_COUNT] = {[ROTATION_SIDE] = 1, [ROTATION_BACK] = 0.5f};
    enum weapon weapon = (enum weapon)body->player->carry.weapon;
    const struct picture *picture = sprite_set_carried(set, weapon);
    struct blit blit = layer_of(body, picture, body->middle);
    float reach = (float)blit.box.width * (blit.flipped ? 0.5f : -0.5f);
    float middle = body->middle + reach * outward[body->rotation];
    blit = layer_of(body, picture, middle);
    if (body->rotation == ROTATION_SIDE || body->blit.box.height >= LEAST_ARMED)
        blit_draw(&body->scene->buffer, &blit);
    if (body->player->shot_ticks < MUZZLE_TICKS)
        muzzle_draw(body, sprite_set_muzzle(set, weapon),
                    middle + (body->rotation == ROTATION_FRONT ? 0 : reach));
}

/* The body's shape, `cells` to either side and above it. */
static void halo_draw(const struct body *body, ink color, int cells)
{
    const struct framebuffer *buffer = &body->scene->buffer;
    static const int shifts[][2] = {{-1, 0}, {1, 0}, {0, -1}};
    for (int i = 0; i < COUNT(shifts); i++) {
        struct blit blit = body->blit;
        blit.box.left += shifts[i][0] * (cells * buffer->division.across + blit.outlined);
        blit.box.top += shifts[i][1] * cells * buffer->division.down / 2;
        blit.silhouette = color;
        blit.outlined = false;
        blit_draw(buffer, &blit);
    }
}

/* They pulse, so that they are not taken for the player's own colour. */
static void halos_draw(struct body body, int ticks)
{
    int cells = 0;
    for (enum power power = 0; power < POWER_COUNT; power++)
        cells += body.player->power_ticks[power] > 0;
    bool pale = body.scene->reduced_flashing || ticks / PULSE_TICKS % 2;
    for (enum power power = 0; power < POWER_COUNT; power++) {
        ink color = pale ? INK(ink_ramp(power_ink(power)), PALE_HALO) : power_ink(power);
        body.blit.mark = mark_make(MARK_ITEM, (unsigned)power_letter(power), 0);
        if (body.player->power_ticks[power] > 0)
            halo_draw(&body, color, cells--);
    }
}

static void standing_draw(const struct body *body, const struct sprite_set *set, int ticks)
{
    halos_draw(*body, ticks);
    if (body->rotation == ROTATION_BACK)
        weapon_draw(body, set);
    blit_draw(&body->scene->buffer, &body->blit);
    if (body->rotation != ROTATION_BACK)
        weapon_draw(body, set);
}

void body_draw(const struct scene *scene, struct sprite_set *set, struct shown_figure *shown,
               struct projection seen)
{
    struct body body = body_of(scene, set, shown, seen);
    shown->box = body.blit.box;
    shown->depth = seen.depth;
    /* A ghost's gun and its flash would be taken for a threat. */
    if (body.player->dead_ticks > 0 || figure_is_ghost(&shown->figure)) {
        blit_draw(&scene->buffer, &body.blit);
        return;
    }
    if (scene->quality->flourishes && !body.blit.faint)
        shape_draw_shadow(scene, seen, (float)body.blit.box.width / 2, SHADOW_LIGHT);
    standing_draw(&body, set, shown->figure.world->ticks);
}
