/* Finds what would keep a player from finishing a level or going round an arena, on any skill. */
#include "content/level/parser.h"

#include <stdlib.h>

#include "content/level/reach.h"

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
    if (first != NO_TILE && find_exit(parser->level, reached) == NO_TILE)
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
static void check_starts(struct level_parser *parser)
{
    const struct level *level = parser->level;
    int earlier_faults = parser->report->count;
    struct sector_map map = sector_map_make(level, SKILL_NORMAL);
    for (int from = 0; from < level->start_count && parser->report->count == earlier_faults;
         from++) {
        int to = (from + 1) % level->start_count;
        struct reach reach = level_explore_between(&map, from, to);
        struct text_place goal = parser_index_place(parser, level_start_tile(level, to));
        if (!reach.gave_up && !reach.tiles[level_start_tile(level, to)])
            parser_fault(
                parser, parser_index_place(parser, level_start_tile(level, from)),
                "starts apart: no way leads from this one to the one at line %d, column %d",
                goal.line, goal.column);
        check_traps(parser, reach, "the other starts", "");
    }
    sector_map_free(&map);
}

static bool has_things_from(const struct level *level, int skill)
{
    for (int i = 0; i < level->spawn_count; i++)
        if (level->spawns[i].least_skill == skill)
            return true;
    return false;
}

static bool has_fault_at(const struct level_report *report, struct text_place place)
{
    for (int i = 0; i < report->listed; i++)
        if (report->faults[i].place.line == place.line &&
            report->faults[i].place.column == place.column)
            return true;
    return false;
}

static void add_faults(struct level_report *report, const struct level_report *more)
{
    for (int i = 0; i < more->listed; i++)
        level_report_add(report, more->faults[i].place, more->faults[i].cause);
    report->count += more->count - more->listed;
}

/*
 * Easier skills have fewer things, so a place that is at fault on a harder one is said only once.
 */
static void check_skills(struct level_parser *parser)
{
    static const char *const when[SKILL_COUNT] = {" on easy", " on normal", ""};
    struct level_report *report = parser->report, found = {0}, easier = {0};
    parser->report = &found;
    check_way_out(parser, SKILL_HARD, when[SKILL_HARD]);
    parser->report = &easier;
    for (int skill = SKILL_HARD - 1; skill >= 0; skill--) {
        bool gave_up = has_fault_at(&found, parser->map.place);
        if (!gave_up && has_things_from(parser->level, skill + 1))
            check_way_out(parser, (enum skill)skill, when[skill]);
        for (int i = 0; i < easier.listed; i++)
            if (!has_fault_at(&found, easier.faults[i].place))
                level_report_add(&found, easier.faults[i].place, easier.faults[i].cause);
        level_report_free(&easier);
    }
    parser->report = report;
    add_faults(report, &found);
    level_report_free(&found);
}

void parser_check_route(struct level_parser *parser)
{
    const struct level *level = parser->level;
    parser_check_openers(parser);
    if (!level_is_arena(level) && find_exit(level, NULL) == NO_TILE)
        parser_fault(parser, parser->map.place,
                     "the map has no exit: put an X in a wall, or more starts for an arena");
    if (parser->guessed)
        return;
    int earlier_faults = parser->report->count;
    parser_check_doorways(parser);
    parser_check_headroom(parser);
    parser_check_lifts(parser);
    if (level_is_arena(level))
        check_starts(parser);
    if (level->start_count == 1 || (level_is_arena(level) && find_exit(level, NULL) != NO_TILE))
        check_skills(parser);
    if (parser->report->count > earlier_faults)
        parser_blame_capitals(parser);
}
