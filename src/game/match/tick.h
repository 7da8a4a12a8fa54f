/* What a match adds to the start of a level, and to each end of a tick. */
#pragma once

#include "game/world.h"

void match_seat_players(struct world *world, const struct carry *carries);

/* Returns false if the world must stand still, for want of anybody to play in it. */
bool match_begin_tick(struct world *world, const struct command *commands);
void match_end_tick(struct world *world, const struct command *commands);

void match_count_death(struct world *world, struct player *victim, struct death death);
