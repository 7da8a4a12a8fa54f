/* Finds what would keep a player from finishing a level, on any skill. */
#include "content/level/draft.h"

#include <stdlib.h>

#include "content/level/reach.h"

/* What the level has to open its doors with. */
struct means {
    bool keys[LOCK_COUNT];
    bool channels[LEVEL_CHANNEL_LIMIT + 1];
};

static struct means find_means(const struct level *level)
{
    struct means means = {.keys = {true}, .channels = {true}};
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++) {
        if (kind_is_key(spawn->kind))
            means.keys[kind_traits[spawn->kind].lock] = true;
        means.channels[spawn->channel] = true;
    }
    for (int i = 0; i < level->zone_count; i++)
        means.channels[level->zones[i].channel] = true;
    for (int i = 0; i < level->width * level->height; i++)
        means.channels[level->tiles[i].channel] = true;
    return means;
}

static void check_doors(struct draft *draft)
{
    const struct level *level = draft->level;
    struct means means = find_means(level);
    for (const struct door_plan *door = level->doors; door < level->doors + level->door_count;
         door++) {
        struct place place = draft_tile_place(draft, door->x, door->y);
        if (!means.keys[door->lock])
            draft_fault(draft, place, "this door needs a %s key, and the map has none",
                        lock_names[door->lock]);
        if (!means.channels[door->channel])
            draft_fault(draft, place, "nothing fires this door's channel, '%.*s'",
                        draft->channels[door->channel - 1].length,
                        draft->channels[door->channel - 1].start);
    }
}

static void check_keys(struct draft *draft, enum skill skill, const bool *reached, const char *when)
{
    const struct level *level = draft->level;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *key = &level->spawns[i];
        if (kind_is_key(key->kind) && key->least_skill <= skill &&
            !reached[key->y * level->width + key->x])
            draft_fault(draft, draft_tile_place(draft, key->x, key->y),
                        "unreachable key: no way leads to this %s%s", kind_names[key->kind], when);
    }
}

/* One exit within reach is enough: another may be scenery. */
static void check_exits(struct draft *draft, const bool *reached, const char *when)
{
    const struct level *level = draft->level;
    int first = -1;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].kind == TILE_EXIT && reached[i])
            return;
        if (level->tiles[i].kind == TILE_EXIT && first < 0)
            first = i;
    }
    if (first < 0)
        draft_fault(draft, draft->map_place, "the map has no exit: put an X in a wall");
    else
        draft_fault(draft, draft_tile_place(draft, first % level->width, first / level->width),
                    "unreachable exit: no way leads to it from the start%s", when);
}

void draft_check_route(struct draft *draft)
{
    /* Easier skills have fewer things, so a fault that shows on hard needs no skill named. */
    static const char *const when[SKILL_COUNT] = {" on easy", " on normal", ""};
    check_doors(draft);
    int earlier_faults = draft->fault_count;
    for (int skill = SKILL_HARD; skill >= 0 && draft->fault_count == earlier_faults; skill--) {
        bool *reached = level_reach(draft->level, (enum skill)skill, true);
        check_keys(draft, (enum skill)skill, reached, when[skill]);
        check_exits(draft, reached, when[skill]);
        free(reached);
    }
}
