/* Finds those who have no room to stand, lifts with nowhere to step off, and sunken doors. */
#include <stdlib.h>

#include "base/util.h"
#include "content/level/parser.h"
#include "content/level/sectors.h"
#include "game/passage.h"
#include "game/path.h"

void parser_check_headroom(struct level_parser *parser)
{
    const struct level *level = parser->level;
    for (int i = 0; i < level->width * level->height; i++) {
        int kind = parser_symbol(parser, i % level->width, i / level->width)->kind;
        int room = level->tiles[i].ceiling_height - level->tiles[i].floor_height;
        if ((kind == KIND_PLAYER || kind_is_enemy(kind)) && room >= 0 &&
            room * EIGHTH < BODY_HEIGHT)
            parser_fault(parser, parser_index_place(parser, i),
                         "this %s has %d eighths of headroom, and needs %d", kind_names[kind], room,
                         BODY_HEIGHT / EIGHTH);
    }
}

/* Whether one can step between a tile of a lift at that height and some other floor. */
static bool has_landing(const struct level *level, int lift, int eighths)
{
    for (int side = 0; side < TILE_SIDES; side++) {
        const struct tile *tile = &level->tiles[tile_beside(level, lift, side)];
        if (tile_is_solid(tile)
                ? tile->kind != TILE_WALL
                : tile->kind != TILE_BARS && tile->mover != level->tiles[lift].mover &&
                      (tile->mover || abs(tile->floor_height - eighths) * EIGHTH <= STEP_HEIGHT))
            return true;
    }
    return false;
}

static void check_lift(struct level_parser *parser, int mover, int eighths)
{
    const struct level *level = parser->level;
    int last = NO_TILE;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].mover != mover)
            continue;
        if (has_landing(level, i, eighths))
            return;
        last = i;
    }
    parser_fault(parser, parser_index_place(parser, last),
                 "this lift leads nowhere: no floor beside it is within a step of %d", eighths);
}

void parser_check_lifts(struct level_parser *parser)
{
    const struct terrain *terrain = &parser->level->terrain;
    for (int i = 1; i <= terrain->mover_count; i++)
        if (terrain->movers[i].lift) {
            check_lift(parser, i, terrain->movers[i].start);
            check_lift(parser, i, terrain->movers[i].end);
        }
}

static bool leads_through(const struct level *level, int from, int door, int to)
{
    return passage_links(level, 0, from, door) && passage_links(level, 0, door, to);
}

/* One that was given a height may be meant as a shutter, and so may one beside a moving floor. */
static void check_doorway(struct level_parser *parser, const struct door_plan *plan)
{
    const struct level *level = parser->level;
    int door = plan->y * level->width + plan->x, step = plan->crossed_east_west ? 1 : level->width;
    const struct tile *one = &level->tiles[door - step], *other = &level->tiles[door + step];
    int beside = int_max(one->floor_height, other->floor_height);
    if (level->tiles[door].floor_height > 0 || beside * EIGHTH <= STEP_HEIGHT || one->mover ||
        other->mover || leads_through(level, door - step, door, door + step) ||
        leads_through(level, door + step, door, door - step))
        return;
    parser_fault(parser, parser_index_place(parser, door),
                 "nobody can pass this %s: its floor is at 0, beside one at %d; give it a height",
                 level->tiles[door].kind == TILE_SECRET ? "secret" : "door", beside);
}

void parser_check_doorways(struct level_parser *parser)
{
    for (int i = 0; i < parser->level->door_count; i++)
        check_doorway(parser, &parser->level->doors[i]);
}
