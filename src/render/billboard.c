#include "render/billboard.h"

#include "base/util.h"
#include "game/debris.h"
#include "game/ground.h"
#include "render/animation.h"
#include "render/marking.h"
#include "render/shapes.h"

#define BLAST_SCALE 1.35f
/* Shares of the view's shorter side: no burst or shot may blind the player. */
#define LARGEST_BLAST 1.0f
#define LARGEST_SPARK 0.5f
#define CALM_SHARE 0.7f /* of those, with reduced flashing */
#define NEAR_GLARE INK(RAMP_FIRE, 25)
#define CALM_GLARE INK(RAMP_ORANGE, 15)
#define LIFE_SIZE_HALVES 13.0f /* where a tile is this high or more, all is true to scale */
#define LARGEST_GAIN 1.5f
#define CALM_FLAME INK(RAMP_FIRE, 21)
#define LOAD_SCALE 0.75f
#define WOUND_HEIGHT 0.6f /* of the victim's own */

enum { LEAST_OUTLINED = 6, LEAST_COARSENED = 12 };

/* What the player must not miss keeps some light and size, however dark or far it is. */
struct visibility {
    float light;
    float halves; /* of a cell, in height */
};

static struct visibility least_visibility(const struct actor *actor)
{
    enum kind kind = actor->kind;
    if (actor->pose == POSE_DEAD || kind_is_prop(kind))
        return (struct visibility){0.25f, 0};
    if (kind_is_pickup(kind) || kind_is_missile(kind))
        return (struct visibility){0.8f, 2};
    return (struct visibility){0.7f, kind == KIND_SCAVENGER || kind == KIND_HOUND ? 3 : 4};
}

float billboard_gain(const struct scene *scene, struct projection seen)
{
    float gain = real_root(framebuffer_halves(&scene->buffer, LIFE_SIZE_HALVES) / seen.scale);
    return real_min(real_max(gain, 1), LARGEST_GAIN);
}

static float headroom(const struct world *world, const struct actor *actor)
{
    return fixed_to_float(ground_ceiling(world, world_tile_at(world, actor->position)) -
                          actor->height);
}

/* The cosine between where an actor looks and where the player is. */
static float facing_cosine(const struct scene *scene, const struct actor *actor)
{
    angle bearing = point_bearing(actor->position, scene->player->position);
    return fixed_to_float(angle_cosine((angle)(bearing - actor->facing)));
}

struct blit billboard_make(const struct scene *scene, struct projection seen,
                           const struct picture *picture, float pixels, float bottom)
{
    struct blit blit = blit_make(&scene->buffer, picture, pixels, seen.column,
                                 camera_row(&scene->camera, seen.scale, bottom));
    blit.columns = scene->columns;
    blit.depth = seen.depth;
    return blit;
}

/* Keeps its centre, `height` tiles up, when it is too near to be shown at its full `size`. */
static struct blit capped_billboard(const struct scene *scene, struct projection seen,
                                    const struct picture *picture, float size, float height,
                                    float largest)
{
    float most = largest * (scene->reduced_flashing ? CALM_SHARE : 1) *
                 real_min(framebuffer_breadth(&scene->buffer), (float)scene->buffer.height);
    float pixels = real_min(size * seen.scale, most);
    return billboard_make(scene, seen, picture, pixels, height - pixels / seen.scale / 2);
}

/* At the lowest detail, what is large in the view does without half cells. */
static void coarsen_if_large(const struct scene *scene, struct blit *blit)
{
    if (!scene->quality->whole_cells || blit->box.height < LEAST_COARSENED)
        return;
    blit_coarsen(blit, (float)blit->box.height / 2);
    blit->whole_cells = true;
}

static void load_draw(const struct scene *scene, const struct picture *load, struct projection seen,
                      float bottom)
{
    struct blit blit = billboard_make(scene, seen, load,
                                      real_max(load->size * LOAD_SCALE * seen.scale, 2), bottom);
    blit.mark = mark_make(MARK_ITEM, '$', 0);
    blit_draw(&scene->buffer, &blit);
}

static bool casts_shadow(const struct scene *scene, const struct actor *actor,
                         const struct picture *picture)
{
    return scene->quality->flourishes && actor->pose != POSE_DEAD && picture->lift < EYE_HEIGHT &&
           actor->kind != KIND_BONES && !kind_is_missile(actor->kind);
}

/* What is drawn above the eye hangs from the ceiling, however high that is. */
static float bottom_of(const struct scene *scene, const struct actor *actor,
                       const struct picture *picture)
{
    if (picture->lift < EYE_HEIGHT || !kind_is_prop(actor->kind))
        return fixed_to_float(actor->height) + picture->lift;
    return fixed_to_float(actor->height) + headroom(scene->world, actor) - 1 + picture->lift;
}

void billboard_draw_actor(const struct scene *scene, struct sprites *sprites,
                          struct visible_sprite sprite)
{
    const struct actor *actor = &scene->world->actors[sprite.index];
    struct projection seen = sprite.seen;
    struct actor_sprite shown =
        animation_sprite(&sprites->set, scene->world, actor, scene->player->position);
    const struct picture *picture = shown.picture;
    struct visibility least = least_visibility(actor);
    bool matters = kind_is_enemy(actor->kind) || kind_is_pickup(actor->kind);
    float gain = matters ? billboard_gain(scene, seen) : 1;
    float size = real_max(picture->size * gain,
                          framebuffer_halves(&scene->buffer, least.halves) / seen.scale);
    if (kind_is_boss(actor->kind))
        size = real_min(size, headroom(scene->world, actor));
    float height = fixed_to_float(actor->height), bottom = bottom_of(scene, actor, picture);
    bool capped = kind_is_missile(actor->kind) && actor->kind != KIND_MARK;
    if (actor->kind == KIND_MARK) /* at its full size, or one who stood among them would see none */
        bottom -= fixed_to_float(DEBRIS_HEIGHT);
    struct blit blit = capped ? capped_billboard(scene, seen, picture, size,
                                                 real_max(height, picture->size / 2), LARGEST_SPARK)
                              : billboard_make(scene, seen, picture, size * seen.scale, bottom);
    blit.mark = mark_of_actor(actor);
    blit.light = light_seen(scene->light, seen.place, seen.depth, least.light, 2);
    blit.flash = !scene->reduced_flashing && !kind_is_prop(actor->kind) &&
                 particles_wound_ticks(&sprites->particles, sprite.index) < WOUND_FLASH_TICKS;
    blit.flipped = shown.flipped;

    blit.outlined =
        kind_is_enemy(actor->kind) && actor->pose != POSE_DEAD && blit.box.height >= LEAST_OUTLINED;
    if (kind_is_prop(actor->kind) || actor->pose == POSE_DEAD) {
        blit_coarsen(&blit, (float)blit.box.height * scene->quality->prop_density);
        blit.whole_cells = scene->quality->whole_cells;
    } else if (kind_is_pickup(actor->kind)) {
        coarsen_if_large(scene, &blit);
    }

    /* A grenade's shadow tells where it will land, so it must show on the darkest floor. */
    if (actor->kind == KIND_GRENADE)
        shape_draw_shadow(scene, seen, (float)blit.box.width * 0.9f, 0);
    else if (casts_shadow(scene, actor, picture))
        shape_draw_shadow(scene, seen, (float)blit.box.width / 2, SHADOW_LIGHT);
    blit_draw(&scene->buffer, &blit);
    if (actor->load != KIND_NONE)
        load_draw(scene, sprite_set_still(&sprites->set, actor->load), seen,
                  bottom + size * LOAD_SCALE);
    if (actor->kind == KIND_MARKSMAN && actor->pose == POSE_WIND_UP)
        shape_draw_laser_sight(scene, seen, blit.box, actor->pose_ticks,
                               facing_cosine(scene, actor) > 0.9f);
}

void billboard_draw_particle(const struct scene *scene, struct sprite_set *set,
                             const struct particle *particle, struct projection seen)
{
    int frame = particle->age * set->particle_frames[particle->kind] / particle->life;
    const struct picture *picture = set->particles[particle->kind][frame];
    float centre = particle->height;
    if (entity_is_actor(particle->victim)) {
        const struct actor *victim = &scene->world->actors[particle->victim];
        centre = fixed_to_float(victim->height) +
                 WOUND_HEIGHT * sprite_set_still(set, victim->kind)->size;
    }
    bool blast = particle->kind == PARTICLE_EXPLOSION, flame = particle->kind == PARTICLE_FLAME;
    float size = picture->size * (blast ? BLAST_SCALE : 1);
    struct blit blit =
        capped_billboard(scene, seen, picture, size, centre, blast ? LARGEST_BLAST : LARGEST_SPARK);
    if ((blast || flame) && scene->reduced_flashing)
        blit.glare = flame ? CALM_FLAME : CALM_GLARE;
    else if (blast && size * seen.scale > (float)blit.box.height + 1)
        blit.glare = NEAR_GLARE;
    blit.mark = mark_make(MARK_ITEM, flame ? '^' : '*', 0);
    coarsen_if_large(scene, &blit);
    blit_draw(&scene->buffer, &blit);
    if (blast)
        shape_draw_embers(scene, particle->position, (float)particle->age / (float)particle->life);
}
