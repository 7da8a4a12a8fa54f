/* What the player can see, as far as the controls need it. */
#pragma once

#include "game/world.h"

struct outlook {
    const struct world *world;
    const struct player *player;
    struct point position;
    angle facing;
    int half_view; /* from the crosshair to the edge of the picture */
    entity target; /* what is under the aim, or NOBODY */
};

struct outlook outlook_of(const struct world *world, const struct player *player,
                          int field_of_view_degrees);

/* How far to the right of the crosshair someone is. */
int outlook_offset(const struct outlook *outlook, entity who);

/* Whether it can be shot, and would be seen by turning to it. */
bool outlook_can_see(const struct outlook *outlook, entity who);

/* Whether anything that can be shot is seen between two offsets. */
bool outlook_shows_any(const struct outlook *outlook, int from, int to);

bool outlook_is_on_enemy(const struct outlook *outlook);

/* The slot of the last weapon before the one in hand that can be fired, or 0. */
int outlook_previous_weapon(const struct outlook *outlook);
