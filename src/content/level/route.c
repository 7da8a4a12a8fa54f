/* Finds what would keep a player from finishing a level or going round an arena, on any skill. */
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
        for (int i = 0; i < BOSS_PHASES - 1; i++)
            openers.channels[spawn->phase_channels[i]] = true;
    }
    for (int i = 0; i < level->zone_count; i++)
        openers.channels[level->zones[i].channel] = true;
    for (int i = 0; i < level->width * level->height; i++)
        openers.channels[level->tiles[i].channel] = true;
    for (int i = 0; i < level->terrain.timer_count; i++)
        openers.channels[level->terrain.timers[i].channel] = true;
    return openers;
}

static void check_channel(struct level_parser *parser, const struct openers *openers, int channel,
                          struct text_place place, const char *owner)
{
    if (!openers->channels[channel])
        parser_fault(parser, place, "nothing fires this %s's channel, '%.*s'", owner,
                     parser->channels[channel - 1].length, parser->channels[channel - 1].start);
}

static void check_openers(struct level_parser *parser)
{
    const struct level *level = parser->level;
    const struct terrain *terrain = &level->terrain;
    struct openers openers = find_openers(level);
    for (const struct door_plan *door = level->doors; door < level->doors + level->door_count;
         door++) {
        struct text_place place = parser_tile_place(parser, door->x, door->y);
        if (!openers.keys[door->lock])
            parser_fault(parser, place, "this door needs a %s key, and the map has none",
                         lock_names[door->lock]);
        check_channel(parser, &openers, door->channel, place, "door");
    }
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++)
        check_channel(parser, &openers, spawn->summons,
                      parser_tile_place(parser, spawn->x, spawn->y), "enemy");
    for (int i = 0; i < terrain->change_count; i++) {
        check_channel(parser, &openers, terrain->changes[i].on, parser->change_places[i], "area");
        check_channel(parser, &openers, terrain->changes[i].until, parser->change_places[i],
                      "area");
    }
    for (int i = 0; i < terrain->timer_count; i++)
        check_channel(parser, &openers, terrain->timers[i].on, parser->timer_places[i], "line");
}

/* Levels from before there was terrain may keep enemies as scenery. */
static void check_things(struct level_parser *parser, enum skill skill, const bool *reached,
                         const char *when)
{
    const struct level *level = parser->level;
    for (const struct spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++) {
        struct text_place place = parser_tile_place(parser, spawn->x, spawn->y);
        if (spawn->least_skill > skill || reached[spawn->y * level->width + spawn->x])
            continue;
        if (kind_is_key(spawn->kind))
            parser_fault(parser, place, "unreachable key: no way leads to this %s%s",
                         kind_names[spawn->kind], when);
        else if (kind_is_enemy(spawn->kind) && level->has_terrain)
            parser_fault(parser, place, "unreachable kill: no way leads within sight of this %s%s",
                         kind_names[spawn->kind], when);
    }
}

static int find_exit(const struct level *level, const bool *among)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (level->tiles[i].kind == TILE_EXIT && (!among || among[i]))
            return i;
    return NO_TILE;
}

/* One exit within reach is enough: another may be scenery. */
static void check_exits(struct level_parser *parser, const bool *reached, const char *when)
{
    int first = find_exit(parser->level, NULL);
    if (first == NO_TILE)
        parser_fault(parser, parser->map.place,
                     "the map has no exit: put an X in a wall, or more starts for an arena");
    else if (find_exit(parser->level, reached) == NO_TILE)
        parser_fault(parser, parser_index_place(parser, first),
                     "unreachable exit: no way leads to it from the start%s", when);
}

/* Frees the reach. */
static void check_traps(struct level_parser *parser, struct reach reach, const char *goal,
                        const char *when)
{
    if (reach.gave_up)
        parser_fault(parser, parser->map.place,
                     "too many orders of play to check: let fewer shut doors and moving floors be "
                     "set off independently");
    if (reach.trap != NO_TILE)
        parser_fault(parser, parser_index_place(parser, reach.trap),
                     "stranded: a player who comes here can be left with no way to %s%s", goal,
                     when);
    else if (reach.cut_off != NO_TILE)
        parser_fault(parser, parser_index_place(parser, reach.cut_off),
                     "stranded: what is set off here leaves a second player no way from the start "
                     "to %s%s",
                     goal, when);
    free(reach.tiles);
}

static void check_way_out(struct level_parser *parser, enum skill skill, const char *when)
{
    struct reach reach = level_explore(parser->level, skill, true);
    if (!reach.gave_up) {
        check_things(parser, skill, reach.tiles, when);
        check_exits(parser, reach.tiles, when);
    }
    check_traps(parser, reach, "the exit", when);
}

/* If each start leads to the next, and the last to the first, then each leads to all. */
static void check_starts(struct level_parser *parser, enum skill skill, const char *when)
{
    const struct level *level = parser->level;
    int earlier_faults = parser->fault_count;
    for (int from = 0; from < level->start_count && parser->fault_count == earlier_faults; from++) {
        int to = (from + 1) % level->start_count;
        struct reach reach = level_explore_between(level, skill, from, to);
        struct text_place goal = parser_index_place(parser, level_start_tile(level, to));
        if (!reach.gave_up && !reach.tiles[level_start_tile(level, to)])
            parser_fault(parser, parser_index_place(parser, level_start_tile(level, from)),
                         "starts apart: no way leads from this one to the one at line %d, column "
                         "%d%s",
                         goal.line, goal.column, when);
        check_traps(parser, reach, "the other starts", when);
    }
}

static void check_reach(struct level_parser *parser, enum skill skill, const char *when)
{
    if (level_is_arena(parser->level))
        check_starts(parser, skill, when);
    if (!level_is_arena(parser->level) || find_exit(parser->level, NULL) != NO_TILE)
        check_way_out(parser, skill, when);
}

void parser_check_route(struct level_parser *parser)
{
    /* Easier skills have fewer things, so a fault that shows on hard needs no skill named. */
    static const char *const when[SKILL_COUNT] = {" on easy", " on normal", ""};
    check_openers(parser);
    parser_check_headroom(parser);
    parser_check_lifts(parser);
    int earlier_faults = parser->fault_count;
    for (int skill = SKILL_HARD; skill >= 0 && parser->fault_count == earlier_faults; skill--)
        check_reach(parser, (enum skill)skill, when[skill]);
}
