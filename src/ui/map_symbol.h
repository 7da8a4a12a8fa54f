/* How the map shows each kind of tile. */
#pragma once

#include "content/art/ink.h"
#include "game/world.h"

struct map_symbol {
    ink color;
    const char *letters; /* two, or NULL */
    bool told_by_letter; /* its first letter shows at any scale: colour alone must not tell it */
};

/* Floors are lighter the higher they are above `feet`, and darker the lower. */
struct map_symbol map_symbol_of_tile(const struct world *world, int index, fixed feet);

/* Explains the letters: line 0 has those of any level, and line 1 those of terrain. */
const char *map_symbol_legend(const struct world *world, int line);
