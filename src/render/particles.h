/* Puffs, blood, flames, explosions and hit flashes: short-lived, and unknown to the rules. */
#pragma once

#include "render/camera.h"
#include "render/sprite_set.h"

enum { PARTICLE_LIMIT = 64, WOUND_FLASH_TICKS = 4, NO_WOUND = WORLD_TICK_LIMIT };

struct particle {
    enum particle_kind kind;
    struct vector position;
    float height;        /* of its centre */
    struct vector drift; /* tiles a tick */
    float climb;
    entity victim; /* whom it lights up, or NOBODY */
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
void particles_follow(struct particles *particles, const struct world *world,
                      const struct player *viewer);

/* The age of their latest wound that still shows, or NO_WOUND. */
int particles_wound_ticks(const struct particles *particles, entity victim);
