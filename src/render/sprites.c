#include "render/sprites.h"

#include <math.h>
#include <stdlib.h>

#include "game/ground.h"
#include "render/bars.h"
#include "render/billboard.h"

#define NEAREST 0.25f
#define WIDEST_HALF 2.0f /* tiles that a sprite may reach to either side */

static bool is_drawn(const struct scene *scene, const struct actor *actor)
{
    enum kind kind = actor->kind;
    if (kind_traits[kind].debris) /* a wave passes under a higher floor */
        return actor->height > ground_under(scene->world, actor->position);
    bool ornament = kind_is_prop(kind) && !kind_is_solid_prop(kind);
    return kind != KIND_NONE && kind != KIND_PLAYER && (!ornament || scene->quality->ornaments);
}

static bool may_show(const struct scene *scene, struct projection seen, float farthest)
{
    return seen.depth > NEAREST && seen.depth < farthest &&
           fabsf(seen.column - scene->camera.middle) <
               scene->camera.middle + WIDEST_HALF * scene->camera.focal.x / seen.depth;
}

static int visible_gather(const struct scene *scene, struct sprites *sprites)
{
    float farthest = 0;
    for (int x = 0; x < scene->buffer.width; x++)
        if (scene->columns[x].depth > farthest)
            farthest = scene->columns[x].depth;
    int count = 0;
    for (int i = 0; i < scene->world->actor_count; i++) {
        const struct actor *actor = &scene->world->actors[i];
        if (!is_drawn(scene, actor))
            continue;
        struct projection seen = camera_project(&scene->camera, vector_of(actor->position));
        if (may_show(scene, seen, farthest))
            sprites->visible[count++] = (struct visible_sprite){seen, i};
    }
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const struct particle *particle = &sprites->particles.ring[i];
        if (particle->age == particle->life)
            continue;
        struct projection seen = camera_project(&scene->camera, particle->position);
        if (may_show(scene, seen, farthest))
            sprites->visible[count++] = (struct visible_sprite){seen, WORLD_ACTOR_LIMIT + i};
    }
    return count;
}

static int farther_first(const void *first, const void *second)
{
    const struct visible_sprite *a = first;
    const struct visible_sprite *b = second;
    if (a->seen.depth != b->seen.depth)
        return a->seen.depth > b->seen.depth ? -1 : 1;
    return a->index - b->index;
}

void sprites_draw(const struct scene *scene, struct sprites *sprites)
{
    int count = visible_gather(scene, sprites);
    qsort(sprites->visible, (size_t)count, sizeof(struct visible_sprite), farther_first);
    bool bars = bars_are_in_view(scene);
    for (int i = 0; i < count; i++) {
        struct visible_sprite sprite = sprites->visible[i];
        if (bars)
            bars_draw_beyond(scene, sprite.seen.depth);
        if (sprite.index < WORLD_ACTOR_LIMIT)
            billboard_draw_actor(scene, sprites, sprite);
        else
            billboard_draw_particle(scene, &sprites->set,
                                    &sprites->particles.ring[sprite.index - WORLD_ACTOR_LIMIT],
                                    sprite.seen);
    }
    if (bars)
        bars_draw_beyond(scene, 0);
}
