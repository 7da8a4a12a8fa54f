/* A map of what the player has seen, with north at the top. */
#pragma once

#include "game/world.h"
#include "render/canvas.h"

enum minimap_size { MINIMAP_CORNER, MINIMAP_WHOLE, MINIMAP_HIDDEN, MINIMAP_SIZE_COUNT };

/* Returns the cells that it took. */
struct box minimap_draw(const struct world *world, const struct player *player,
                        enum minimap_size size, struct box view, struct canvas *canvas);
