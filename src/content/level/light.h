/* Lets lamps, fires and fungus light the tiles round them. */
#pragma once

#include "game/level.h"

/* Adds to each floor's light, then gives each wall and door that of its brightest neighbour. */
void level_bake_light(struct level *level);
