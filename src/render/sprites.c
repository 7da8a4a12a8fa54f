#include "render/sprites.h"

#include <math.h>
#include <stdlib.h>

#include "game/ground.h"
#include "game/match/query.h"
#include "render/bars.h"
#include "render/billboard.h"
#include "render/figures/body.h"
#include "render/pad.h"

#define NEAREST 0.25f
#define WIDEST_HALF 2.0f /* tiles that a sprite may reach to either side */

static bool is_drawn(const struct scene *scene, const struct actor *actor)
{
    enum kind kind = actor->kind;
    if (kind == KIND_NONE)
        return actor_restock_ticks(scene->world, actor) > 0 && kind_is_pickup(actor->load);
    if (pickup_is_spent_for(scene->world, scene->player, actor))
        return false;
    if (kind_traits[kind].debris) /* a wave passes under a higher floor */
        return actor->height > ground_under(scene->world, actor->position);
    bool ornament = kind_is_prop(kind) && !kind_is_solid_prop(kind);
    return kind != KIND_PLAYER && (!ornament || scene->quality->ornaments);
}

static bool may_show(const struct scene *scene, struct projection seen, float farthest)
{
    return seen.depth > NEAREST && seen.depth < farthest &&
           fabsf(seen.column - scene->camera.middle) <
               scene->camera.middle + WIDEST_HALF * scene->camera.focal.x / seen.depth;
}

struct gathering {
    const struct scene *scene;
    float farthest;
    struct visible_sprite *next;
};

static void gather(struct gathering *gathering, struct vector place, int index)
{
    struct projection seen = camera_project(&gathering->scene->camera, place);
    if (may_show(gathering->scene, seen, gathering->farthest))
        *gathering->next++ = (struct visible_sprite){seen, index};
}

static int visible_gather(const struct scene *scene, struct sprites *sprites)
{
    struct gathering gathering = {scene, 0, sprites->visible};
    for (int x = 0; x < scene->buffer.width; x++)
        gathering.farthest = real_max(gathering.farthest, scene->columns[x].depth);
    for (int i = 0; i < scene->world->actor_count; i++)
        if (is_drawn(scene, &scene->world->actors[i]))
            gather(&gathering, vector_of(scene->world->actors[i].position), i);
    for (int i = 0; i < sprites->figures.count; i++)
        gather(&gathering, vector_of(figure_player(&sprites->figures.items[i].figure)->position),
               SPRITE_FIGURES + i);
    for (int i = 0; i < PARTICLE_LIMIT; i++)
        if (sprites->particles.ring[i].age < sprites->particles.ring[i].life)
            gather(&gathering, sprites->particles.ring[i].position, SPRITE_PARTICLES + i);
    return (int)(gathering.next - sprites->visible);
}

static int farther_first(const void *first, const void *second)
{
    const struct visible_sprite *a = first;
    const struct visible_sprite *b = second;
    if (a->seen.depth != b->seen.depth)
        return a->seen.depth > b->seen.depth ? -1 : 1;
    return a->index - b->index;
}

static void sprite_draw(const struct scene *scene, struct sprites *sprites,
                        struct visible_sprite sprite)
{
    if (sprite.index >= SPRITE_PARTICLES)
        billboard_draw_particle(scene, &sprites->set,
                                &sprites->particles.ring[sprite.index - SPRITE_PARTICLES],
                                sprite.seen);
    else if (sprite.index >= SPRITE_FIGURES)
        body_draw(scene, &sprites->set, &sprites->figures.items[sprite.index - SPRITE_FIGURES],
                  sprite.seen);
    else if (scene->world->actors[sprite.index].kind == KIND_NONE)
        pad_draw(scene, &sprites->set, &scene->world->actors[sprite.index], sprite.seen);
    else
        billboard_draw_actor(scene, sprites, sprite);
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
        sprite_draw(scene, sprites, sprite);
    }
    if (bars)
        bars_draw_beyond(scene, 0);
}
