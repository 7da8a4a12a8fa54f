/* Puffs, blood, explosions and hit flashes: short-lived, started by events, unknown to the rules.
 */
#pragma once

#include "render/camera.h"
#include "render/cast.h"

enum { EFFECT_LIMIT = 64 };

struct effect {
    enum effect_kind kind;
    struct vector position;
    float height;  /* of its centre */
    int actor;     /* whom it lights up, or NO_ACTOR */
    int age, life; /* in ticks; it is over when they meet */
};

/* When it is full, the oldest gives way. */
struct effects {
    struct effect ring[EFFECT_LIMIT];
    unsigned started;
};

/* Ages them by a tick, and starts those of the world's events. */
void effects_follow(struct effects *effects, const struct world *world, struct point viewer);

bool effects_flash(const struct effects *effects, int actor);
