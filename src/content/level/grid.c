/* The rows of the map, and of the grids that give its heights. */
#include "base/util.h"
#include "content/level/parser.h"

enum { NO_HEIGHT = -1 };

bool parser_read_row(struct level_parser *parser, struct text_grid *grid, struct span line)
{
    struct text_place place = parser_word_place(parser, line);
    if (grid->too_large)
        return false;
    grid->too_large = grid->height == LEVEL_SIDE_LIMIT || line.length > LEVEL_SIDE_LIMIT;
    if (grid->too_large)
        return parser_fault(parser, place, "a map can have at most %d rows of %d tiles",
                            LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
    char lowest = grid == &parser->map ? '!' : ' ';
    for (int x = 0; x < line.length; x++)
        if ((unsigned char)line.start[x] > '~' || line.start[x] < lowest)
            return parser_fault(parser, (struct text_place){place.line, place.column + x},
                                "a tile is one visible ASCII character, such as '.' for a floor; "
                                "to write settings below the map, close it with 'end'");
    if (grid->height == 0)
        grid->width = line.length;
    grid->rows[grid->height++] = (struct map_row){place, line.start};
    return line.length == grid->width ||
           parser_fault(parser, place, "this row has %d tiles, but the first has %d", line.length,
                        grid->width);
}

static bool fits_map(struct level_parser *parser, const struct text_grid *grid)
{
    const struct text_grid *map = &parser->map;
    return !grid->place.line || (grid->width == map->width && grid->height == map->height) ||
           parser_fault(parser, grid->place,
                        "this grid has %d rows of %d, but the map has %d of %d", grid->height,
                        grid->width, map->height, map->width);
}

static int height_at(const struct text_grid *grid, int x, int y)
{
    int symbol = grid->place.line ? grid->rows[y].symbols[x] : '.';
    if (symbol >= '0' && symbol <= '9')
        return symbol - '0';
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 10 : NO_HEIGHT;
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

bool parser_build_heights(struct level_parser *parser)
{
    struct level *level = parser->level;
    bool floors_fit = fits_map(parser, &parser->floors);
    if (!fits_map(parser, &parser->ceilings) || !floors_fit)
        return false;
    level->has_terrain |= parser->floors.place.line || parser->ceilings.place.line;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!tile_is_solid(level_tile(level, x, y)))
                set_heights(parser, x, y);
    return true;
}
