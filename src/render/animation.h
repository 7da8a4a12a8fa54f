/* Which of its pictures an actor shows: the frame by its pose, the view by how it is turned. */
#pragma once

#include "render/sprite_set.h"

struct actor_sprite {
    const struct picture *picture;
    bool flipped;
};

/* What `actor` looks like at this moment, from where `viewer` is. */
struct actor_sprite animation_sprite(struct sprite_set *set, const struct world *world,
                                     const struct actor *actor, struct point viewer);
