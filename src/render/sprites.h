/* Draws actors, players and particles as billboards, far to near, behind whatever scenery is
 * nearer. */
#pragma once

#include "render/figures/list.h"
#include "render/particles.h"
#include "render/scene.h"

/* Actors are numbered first. Of those equally far, the later shows in front. */
enum {
    SPRITE_FIGURES = WORLD_ACTOR_LIMIT,
    SPRITE_PARTICLES = SPRITE_FIGURES + FIGURE_LIMIT,
    SPRITE_LIMIT = SPRITE_PARTICLES + PARTICLE_LIMIT,
};

/* One that may be in view. */
struct visible_sprite {
    struct projection seen;
    int index;
};

struct sprites {
    struct sprite_set set;
    struct particles particles;
    struct figure_list figures;
    struct visible_sprite visible[SPRITE_LIMIT];
};

void sprites_draw(const struct scene *scene, struct sprites *sprites);
