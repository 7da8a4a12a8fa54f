/* The descent's row of the HUD: coins, the time until the acid, and the perks that are held. */
#pragma once

#include "game/world.h"
#include "render/canvas.h"

void strip_draw(const struct world *world, int row, struct canvas *canvas);
