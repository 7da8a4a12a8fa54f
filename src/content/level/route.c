/* Finds what would keep a player from finishing a level, on any skill. */
#include "content/level/parser.h"

#include <stdlib.h>

#include "content/level/reach.h"

/* What the level has to open its doors with. */
struct openers {
    bool keys[LOCK_COUNT];
    bool channels[LEVEL_CHANNEL_LIMIT + 1];
};

static struct openers find_openers(const struct level *level)
{
    struct openers openers = {.keys = {true}, .channels = {true}};
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++) {
        if (kind_is_key(spawn->kind))
            openers.keys[kind_traits[spawn->kind].lock] = true;
        openers.channels[spawn->channel] = true;
    }
    for (int i = 0; i < level->zone_count; i++)
        openers.channels[level->zones[i].channel] = true;
    for (int i = 0; i < level->width * level->height; i++)
        openers.channels[level->tiles[i].channel] = true;
    return openers;
}

static void check_doors(struct level_parser *parser)
{
    const struct level *level = parser->level;
    struct openers openers = find_openers(level);
    for (const struct door_plan *door = level->doors; door < level->doors + level->door_count;
         door++) {
        struct text_place place = parser_tile_place(parser, door->x, door->y);
        if (!openers.keys[door->lock])
            parser_fault(parser, place, "this door needs a %s key, and the map has none",
                         lock_names[door->lock]);
        if (!openers.channels[door->channel])
            parser_fault(parser, place, "nothing fires this door's channel, '%.*s'",
                         parser->channels[door->channel - 1].length,
                         parser->channels[door->channel - 1].start);
    }
}

static void check_keys(struct level_parser *parser, enum skill skill, const bool *reached,
                       const char *when)
{
    const struct level *level = parser->level;
    for (int i = 0; i < level->spawn_count; i++) {
        const struct spawn *key = &level->spawns[i];
        if (kind_is_key(key->kind) && key->least_skill <= skill &&
            !reached[key->y * level->width + key->x])
            parser_fault(parser, parser_tile_place(parser, key->x, key->y),
                         "unreachable key: no way leads to this %s%s", kind_names[key->kind], when);
    }
}

/* One exit within reach is enough: another may be scenery. */
static void check_exits(struct level_parser *parser, const bool *reached, const char *when)
{
    const struct level *level = parser->level;
    int first = -1;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].kind == TILE_EXIT && reached[i])
            return;
        if (level->tiles[i].kind == TILE_EXIT && first < 0)
            first = i;
    }
    if (first < 0)
        parser_fault(parser, parser->map.place, "the map has no exit: put an X in a wall");
    else
        parser_fault(parser, parser_tile_place(parser, first % level->width, first / level->width),
                     "unreachable exit: no way leads to it from the start%s", when);
}

void parser_check_route(struct level_parser *parser)
{
    /* Easier skills have fewer things, so a fault that shows on hard needs no skill named. */
    static const char *const when[SKILL_COUNT] = {" on easy", " on normal", ""};
    check_doors(parser);
    int earlier_faults = parser->fault_count;
    for (int skill = SKILL_HARD; skill >= 0 && parser->fault_count == earlier_faults; skill--) {
        bool *reached = level_reach(parser->level, (enum skill)skill, true);
        check_keys(parser, (enum skill)skill, reached, when[skill]);
        check_exits(parser, reached, when[skill]);
        free(reached);
    }
}
