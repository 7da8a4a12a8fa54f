#include "render/billboard.h"

#include "base/util.h"
#include "render/blit.h"
#include "render/marking.h"
#include "render/shapes.h"

#define BLAST_SCALE 1.35f
/* Shares of the view's shorter side: no burst or shot may blind the player. */
#define LARGEST_BLAST 1.0f
#define LARGEST_SPARK 0.5f
#define CALM_SHARE 0.7f /* of those, with reduced flashing */
#define NEAR_GLARE INK(RAMP_FIRE, 25)
#define CALM_GLARE INK(RAMP_ORANGE, 15)
#define LOAD_SCALE 0.75f
#define WOUND_HEIGHT 0.6f /* of the victim's own */

enum {
    STRIDE_TICKS = 14,
    LEAST_OUTLINED = 6,
    LEAST_COARSENED = 12,
    SHADOW_LIGHT = LIGHT_FULL * 2 / 5
};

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

/* The cosine between where an actor looks and where the player is. */
static float facing_cosine(const struct scene *scene, const struct actor *actor)
{
    angle bearing = point_bearing(actor->position, scene->player->position);
    return fixed_to_float(angle_cosine((angle)(bearing - actor->facing)));
}

static const struct picture *picture_of(const struct scene *scene, const struct sprite_set *set,
                                        const struct actor *actor)
{
    const struct picture *const *frames =
        set->actors[actor->kind][int_min(actor->phase, SPRITE_PHASES - 1)];
    bool at_ease = actor->pose == POSE_STAND || actor->pose == POSE_WALK;
    if (at_ease && frames[FRAME_BACK] != frames[POSE_STAND] && facing_cosine(scene, actor) < -0.5f)
        return frames[FRAME_BACK];
    if (actor->pose == POSE_WALK && actor->pose_ticks / STRIDE_TICKS % 2)
        return frames[FRAME_WALK_2];
    return frames[actor->pose];
}

static struct blit billboard(const struct scene *scene, struct projection seen,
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
    return billboard(scene, seen, picture, pixels, height - pixels / seen.scale / 2);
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
    struct blit blit =
        billboard(scene, seen, load, real_max(load->size * LOAD_SCALE * seen.scale, 2), bottom);
    blit.mark = mark_make(MARK_ITEM, '$', 0);
    blit_draw(&scene->buffer, &blit);
}

static bool casts_shadow(const struct scene *scene, const struct actor *actor,
                         const struct picture *picture)
{
    return scene->quality->flourishes && actor->pose != POSE_DEAD && picture->lift < EYE_HEIGHT &&
           actor->kind != KIND_BONES && !kind_is_missile(actor->kind);
}

void billboard_draw_actor(const struct scene *scene, const struct sprites *sprites,
                          struct visible_sprite sprite)
{
    const struct actor *actor = &scene->world->actors[sprite.index];
    struct projection seen = sprite.seen;
    const struct picture *picture = picture_of(scene, &sprites->set, actor);
    struct visibility least = least_visibility(actor);
    float size =
        real_max(picture->size, framebuffer_halves(&scene->buffer, least.halves) / seen.scale);
    float height = fixed_to_float(actor->height), bottom = height + picture->lift;
    struct blit blit = kind_is_missile(actor->kind)
                           ? capped_billboard(scene, seen, picture, size,
                                              real_max(height, picture->size / 2), LARGEST_SPARK)
                           : billboard(scene, seen, picture, size * seen.scale, bottom);
    float lit =
        light_after(scene->light, seen.depth) * light_at(scene->light, vector_of(actor->position));
    blit.mark = mark_of_actor(actor);
    blit.light = light_in_steps(least.light + (1 - least.light) * lit, 2);
    if (!scene->reduced_flashing && !kind_is_prop(actor->kind) &&
        particles_flash(&sprites->particles, sprite.index))
        blit.flash = INK(RAMP_WHITE, INK_BRIGHTEST);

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
        load_draw(scene, sprites->set.actors[actor->load][0][POSE_STAND], seen,
                  bottom + picture->size * LOAD_SCALE);
    if (actor->kind == KIND_MARKSMAN && actor->pose == POSE_WIND_UP)
        shape_draw_laser_sight(scene, seen, blit.box, actor->pose_ticks,
                               facing_cosine(scene, actor) > 0.9f);
}

void billboard_draw_particle(const struct scene *scene, const struct sprite_set *set,
                             const struct particle *particle, struct projection seen)
{
    int frame = particle->age * set->particle_frames[particle->kind] / particle->life;
    const struct picture *picture = set->particles[particle->kind][frame];
    float centre = particle->height;
    if (particle->actor != NO_ACTOR)
        centre = WOUND_HEIGHT *
                 set->actors[scene->world->actors[particle->actor].kind][0][POSE_STAND]->size;
    bool blast = particle->kind == PARTICLE_EXPLOSION;
    float size = picture->size * (blast ? BLAST_SCALE : 1);
    struct blit blit =
        capped_billboard(scene, seen, picture, size, centre, blast ? LARGEST_BLAST : LARGEST_SPARK);
    if (blast && scene->reduced_flashing)
        blit.glare = CALM_GLARE;
    else if (blast && size * seen.scale > (float)blit.box.height + 1)
        blit.glare = NEAR_GLARE;
    blit.mark = mark_make(MARK_ITEM, '*', 0);
    coarsen_if_large(scene, &blit);
    blit_draw(&scene->buffer, &blit);
    if (blast)
        shape_draw_embers(scene, particle->position, (float)particle->age / (float)particle->life);
}
