/* Players coming onto the field of a match, and leaving it. */
#pragma once

#include "game/world.h"

/* Gives a seat to someone new. In a deathmatch they bring nothing of `carry`. */
void seat_fill(struct world *world, struct player *player, struct carry carry);

/* Acts on a command's presence, and on a dead player's wish to respawn. */
void seat_follow(struct world *world, struct player *player, struct command command);

/* Forgets all that lasts only for a life, and leaves them safe for a while. */
void seat_begin_life(struct world *world, struct player *player);
