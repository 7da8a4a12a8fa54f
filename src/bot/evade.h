/* The bot's answers to special attacks: it works out where they will fall, and goes elsewhere. */
#pragma once

#include "bot/intent.h"
#include "game/world.h"

/* Changes the way that it goes, if a boss makes that necessary. `search` is scratch. */
void evade(const struct world *world, const struct player *player, struct point position,
           struct path_search *search, struct intent *intent);
