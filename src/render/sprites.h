/* Draws actors and particles as billboards, far to near, behind whatever scenery is nearer. */
#pragma once

#include "render/particles.h"
#include "render/scene.h"

/* An actor or a particle that may be in view. */
struct visible_sprite {
    struct projection seen;
    int index; /* of an actor; from WORLD_ACTOR_LIMIT on, of a particle */
};

struct sprites {
    struct sprite_set set;
    struct particles particles;
    struct visible_sprite visible[WORLD_ACTOR_LIMIT + PARTICLE_LIMIT];
};

void sprites_draw(const struct scene *scene, struct sprites *sprites);
