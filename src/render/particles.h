/* Puffs, blood, flames, explosions and hit flashes: short-lived, and unknown to the rules. */
#pragma once

#include "render/camera.h"
#include "render/sprite_set.h"

enum { PARTICLE_LIMIT = 64 };

struct particle {
    enum particle_kind kind;
    struct vector position;
    float height;        /* of its centre */
    struct vector drift; /* tiles a tick */
    float climb;
    int actor;     /* whom it lights up, or NO_ACTOR */
    int age, life; /* in ticks; it is over when they meet */
};

/* When it is full, the oldest gives way. */
struct particles {
    struct particle ring[PARTICLE_LIMIT];
    unsigned started;
};

/* The caller fills it in. */
struct particle *particles_add(struct particles *particles);

/* Ages them by a tick, and starts those of the world's events. */
void particles_follow(struct particles *particles, const struct world *world, struct point viewer);

bool particles_flash(const struct particles *particles, int actor);
