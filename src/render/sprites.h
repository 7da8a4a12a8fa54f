/* Draws actors and effects as billboards, far to near, behind whatever wall is nearer. */
#pragma once

#include "render/effects.h"
#include "render/scene.h"

/* An actor or an effect that may be in view. */
struct sighting {
    struct projection seen;
    int index; /* of an actor; from WORLD_ACTOR_LIMIT on, of an effect */
};

struct sprites {
    struct cast cast;
    struct effects effects;
    struct sighting sightings[WORLD_ACTOR_LIMIT + EFFECT_LIMIT];
};

void sprites_draw(const struct scene *scene, struct sprites *sprites);
