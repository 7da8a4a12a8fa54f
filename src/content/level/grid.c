/* The heights of floors and ceilings. */
#include "base/util.h"
#include "content/level/parser.h"

static void fit_to_map(struct level_parser *parser, struct text_grid *grid)
{
    const struct text_grid *map = &parser->map;
    grid->ignored = grid->width != map->width || grid->height != map->height;
    if (!grid->place.line || !grid->ignored)
        return;
    parser->guessed = true;
    parser_fault(parser, grid->place, "this grid has %d rows of %d, but the map has %d of %d",
                 grid->height, grid->width, map->height, map->width);
}

int parser_height_of(char symbol)
{
    if (symbol >= '0' && symbol <= '9')
        return symbol - '0';
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 10 : NO_HEIGHT;
}

static int height_at(const struct text_grid *grid, int x, int y)
{
    return grid->ignored || grid->rows[y].spoiled ? NO_HEIGHT
                                                  : parser_height_of(grid->rows[y].symbols[x]);
}

/* The highest that a floor is ever moved to, or NO_HEIGHT. One that comes back counts its start. */
static int highest_stop(const struct level_parser *parser, int x, int y, int start)
{
    const struct terrain *terrain = &parser->level->terrain;
    const struct legend_entry *symbol = parser_symbol(parser, x, y);
    if (symbol->lift)
        return int_max(start, symbol->lift_end);
    int highest = NO_HEIGHT;
    for (int i = 0; i < terrain->change_count && symbol->tile == TILE_FLOOR; i++) {
        const struct change *change = &terrain->changes[i];
        if (change->kind == CHANGE_HEIGHT && tile_box_holds(change->box, x, y, 0))
            highest = int_max(highest, int_max(change->value, change->until ? start : 0));
    }
    return highest;
}

static void set_heights(struct level_parser *parser, int x, int y)
{
    struct tile *tile = &parser->level->tiles[y * parser->level->width + x];
    int floor = int_max(height_at(&parser->floors, x, y), 0);
    int ceiling = height_at(&parser->ceilings, x, y), stop = highest_stop(parser, x, y, floor);
    tile->floor_height = (uint8_t)floor;
    tile->ceiling_height =
        (uint8_t)(ceiling == NO_HEIGHT ? int_max(floor, stop) + STOREY_EIGHTHS : ceiling);
    if (ceiling == NO_HEIGHT)
        return;
    struct text_place place = parser->ceilings.rows[y].place;
    place.column += x;
    if (ceiling < floor)
        parser_fault(parser, place, "this ceiling, at %d, is under its floor, at %d", ceiling,
                     floor);
    else if (stop != NO_HEIGHT && (ceiling - stop) * EIGHTH < BODY_HEIGHT)
        parser_fault(
            parser, place,
            "this ceiling would crush whoever rides its floor to %d: it must be at %d or more",
            stop, stop + BODY_HEIGHT / EIGHTH);
}

void parser_build_heights(struct level_parser *parser)
{
    struct level *level = parser->level;
    fit_to_map(parser, &parser->floors);
    fit_to_map(parser, &parser->ceilings);
    level->has_terrain |= parser->floors.place.line || parser->ceilings.place.line;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!tile_is_solid(level_tile(level, x, y)))
                set_heights(parser, x, y);
}

/* A grid often begins as a copy of the map, so the map's own letter is no sign of a slip. */
static void blame_capital(struct level_parser *parser, const struct text_grid *grid)
{
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            char symbol = grid->rows[y].symbols[x];
            if (symbol == letter_lower(symbol) || symbol == parser->map.rows[y].symbols[x] ||
                tile_is_solid(level_tile(parser->level, x, y)))
                continue;
            struct text_place place = grid->rows[y].place;
            place.column += x;
            parser_fault(parser, place, "'%c' leaves the default height; did you mean '%c'?",
                         symbol, letter_lower(symbol));
            return;
        }
}

/* For a level that has no way through. In any other, a capital is as good as a dot. */
void parser_blame_capitals(struct level_parser *parser)
{
    blame_capital(parser, &parser->floors);
    blame_capital(parser, &parser->ceilings);
}
