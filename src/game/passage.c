#include "game/passage.h"

#include "base/util.h"

static bool fits(const struct level *level, int from, int to, fixed here, fixed there)
{
    fixed ceiling =
        int_min(level->tiles[from].ceiling_height, level->tiles[to].ceiling_height) * EIGHTH;
    return there - here <= STEP_HEIGHT && ceiling - int_max(here, there) >= BODY_HEIGHT;
}

bool passage_fits(const struct world *world, int from, int to)
{
    return !world->level->has_terrain || from == to ||
           fits(world->level, from, to, ground_floor(world, from), ground_floor(world, to));
}

static bool enters_hazard(const struct level *level, int from, int to)
{
    return level_effect(level, to)->hazard && !level_effect(level, from)->hazard;
}

bool passage_is_safe(const struct world *world, int from, int to)
{
    return passage_fits(world, from, to) && passage_fits(world, to, from) &&
           !enters_hazard(world->level, from, to);
}

bool passage_safe_rule(const void *world, int from, int to)
{
    return passage_is_safe(world, from, to);
}

bool passage_suits_enemy(const struct world *world, int from, int to, fixed drop)
{
    return ground_floor(world, from) - ground_floor(world, to) <= drop &&
           passage_fits(world, from, to) && !enters_hazard(world->level, from, to) &&
           !passage_is_shut(world->level, world->channels, to);
}

fixed passage_resting_floor(const struct level *level, uint32_t channels, int mover)
{
    const struct terrain *terrain = &level->terrain;
    const struct mover_plan *plan = &terrain->movers[mover];
    for (uint64_t left = plan->changes; left;) {
        int latest = 63 - __builtin_clzll(left);
        if (change_holds(&terrain->changes[latest], channels))
            return terrain->changes[latest].value * EIGHTH;
        left ^= (uint64_t)1 << latest;
    }
    return plan->start * EIGHTH;
}

/* The heights at which a floor stops. Returns how many. */
static int find_stops(const struct level *level, uint32_t channels, int index, fixed stops[2])
{
    const struct tile *tile = &level->tiles[index];
    const struct mover_plan *plan = &level->terrain.movers[tile->mover];
    stops[0] = tile->mover ? passage_resting_floor(level, channels, tile->mover)
                           : tile->floor_height * EIGHTH;
    stops[1] = plan->end * EIGHTH;
    return plan->lift ? 2 : 1;
}

bool passage_links(const struct level *level, uint32_t channels, int from, int to)
{
    if (!level->has_terrain)
        return true;
    const struct tile *start_tile = &level->tiles[from], *end_tile = &level->tiles[to];
    if (!start_tile->mover && !end_tile->mover && end_tile->kind != TILE_DOOR)
        return fits(level, from, to, start_tile->floor_height * EIGHTH,
                    end_tile->floor_height * EIGHTH);
    fixed here[2], there[2];
    int starts = find_stops(level, channels, from, here),
        ends = find_stops(level, channels, to, there);
    for (int start = 0; start < starts; start++)
        for (int end = 0; end < ends; end++)
            if (fits(level, from, to, here[start], there[end]))
                return !passage_is_shut_against(level, channels, to, from);
    return false;
}

static bool covers(const struct level *level, const struct change *change, int tile, int margin)
{
    return tile_box_holds(change->box, tile % level->width, tile / level->width, margin);
}

/* With `from` as NO_TILE, against anybody. Whoever is outside can still come in and help. */
bool passage_is_shut_against(const struct level *level, uint32_t channels, int door, int from)
{
    if (level->tiles[door].kind != TILE_DOOR || from == door)
        return false;
    for (int i = 0; i < level->terrain.change_count; i++) {
        const struct change *change = &level->terrain.changes[i];
        if (change->kind == CHANGE_SHUT && change_holds(change, channels) &&
            covers(level, change, door, 1) && (from == NO_TILE || covers(level, change, from, 0)))
            return true;
    }
    return false;
}

bool passage_is_shut(const struct level *level, uint32_t channels, int door)
{
    return passage_is_shut_against(level, channels, door, NO_TILE);
}
