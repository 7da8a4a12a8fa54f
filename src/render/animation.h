/* Which of its pictures an actor or player shows: the frame by its pose, the view by how it is
 * turned. */
#pragma once

#include "render/figures/figure.h"
#include "render/sprite_set.h"

struct actor_sprite {
    const struct picture *picture;
    bool flipped;
    enum rotation rotation;
};

/* What `actor` looks like at this moment, from where `viewer` is. */
struct actor_sprite animation_sprite(struct sprite_set *set, const struct world *world,
                                     const struct actor *actor, struct point viewer);

/* The same for a player, who was last hit `wound_ticks` ago. */
struct actor_sprite animation_player(struct sprite_set *set, const struct player_figure *figure,
                                     int wound_ticks, struct point viewer);
