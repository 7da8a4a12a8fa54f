/* The top row of the view in a boss's fight: its name, its health, and how to answer it. */
#pragma once

#include "game/world.h"
#include "render/canvas.h"

/* From the world alone, so that a seek or a resumed run shows what play did. */
void boss_gauge_draw(const struct world *world, struct box cells, struct canvas *canvas);
