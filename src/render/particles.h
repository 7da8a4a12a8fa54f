/* Puffs, blood, explosions and hit flashes: short-lived, started by events, unknown to the rules.
 */
#pragma once

#include "render/camera.h"
#include "render/sprite_set.h"

enum { PARTICLE_LIMIT = 64 };

struct particle {
    enum particle_kind kind;
    struct vector position;
    float height;  /* of its centre */
    int actor;     /* whom it lights up, or NO_ACTOR */
    int age, life; /* in ticks; it is over when they meet */
};

/* When it is full, the oldest gives way. */
struct particles {
    struct particle ring[PARTICLE_LIMIT];
    unsigned started;
};

/* Ages them by a tick, and starts those of the world's events. */
void particles_follow(struct particles *particles, const struct world *world, struct point viewer);

bool particles_flash(const struct particles *particles, int actor);
