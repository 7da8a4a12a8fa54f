#include "ui/map_symbol.h"

#include <stddef.h>

#include "base/util.h"
#include "game/exit.h"
#include "game/ground.h"
#include "ui/theme.h"

enum { DEEPEST_LEVEL = 2, OWN_LEVEL = 5, HIGHEST_LEVEL = 12 };

static struct map_symbol floor_symbol(const struct world *world, int index, fixed feet)
{
    const struct level *level = world->level;
    const struct floor_effect *effect = level_effect(level, index);
    if (effect->teleports)
        return (struct map_symbol){INK(RAMP_CYAN, 22), "Tp", false};
    if (effect->hazard)
        return (struct map_symbol){INK(effect->hazard == KIND_ACID ? RAMP_GREEN : RAMP_ORANGE, 15),
                                   "~~", false};
    if (level->terrain.movers[level->tiles[index].mover].lift)
        return (struct map_symbol){INK(RAMP_OLIVE, 22), "^v", false};
    int steps = (ground_floor(world, index) - feet) / STEP_HEIGHT;
    return (struct map_symbol){
        INK(RAMP_WHITE, int_clamp(OWN_LEVEL + steps, DEEPEST_LEVEL, HIGHEST_LEVEL)), NULL, false};
}

struct map_symbol map_symbol_of_tile(const struct world *world, int index, fixed feet)
{
    const struct tile *tile = &world->level->tiles[index];
    static const char *const doors[LOCK_COUNT] = {"[]", "Rd", "Bl", "Yl"};
    const struct map_symbol wall = {INK(RAMP_WHITE, 17), NULL, false};
    switch (tile->kind) {
    case TILE_FLOOR:
        return floor_symbol(world, index, feet);
    case TILE_BARS:
        return (struct map_symbol){INK(RAMP_STEEL, 24), "##", false};
    case TILE_DOOR: {
        if (world->level->doors[tile->door].channel && !world->doors[tile->door].for_good)
            return (struct map_symbol){INK(RAMP_TAN, 20), "XX", false};
        enum lock lock = world->level->doors[tile->door].lock;
        return (struct map_symbol){theme_lock(lock), doors[lock], lock != LOCK_NONE};
    }
    case TILE_SECRET:
        return world->doors[tile->door].opening > 0 ? floor_symbol(world, index, feet) : wall;
    case TILE_SWITCH:
        return (struct map_symbol){INK(RAMP_PURPLE, 24), "Sw", false};
    case TILE_EXIT:
        return tile_is_way_out(world, tile) ? (struct map_symbol){UI_GOOD, "Ex", false} : wall;
    default:
        return wall;
    }
}

#define BESIDES_EXIT "[] door  Rd Bl Yl lock  XX sealed  Sw switch  r- key  ++ HP  ** gear"

const char *map_symbol_legend(const struct world *world, int line)
{
    if (line > 0)
        return "## bars  ^v lift  Tp teleporter  ~~ hurts  lighter floor is higher";
    return tile_is_way_out(world, &(struct tile){.kind = TILE_EXIT}) ? "Ex exit  " BESIDES_EXIT
                                                                     : BESIDES_EXIT;
}
