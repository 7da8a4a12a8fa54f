/* The rows of the map and of its grids. A bad one is mended, so that the rest can be checked. */
#include <stdlib.h>

#include "base/memory.h"
#include "content/level/parser.h"

static bool is_tile(char symbol, char lowest)
{
    return symbol >= lowest && symbol <= '~';
}

void parser_read_row(struct level_parser *parser, struct text_grid *grid, struct span line)
{
    struct text_place place = parser_word_place(parser, line);
    if (grid->too_large)
        return;
    grid->too_large = grid->height == LEVEL_SIDE_LIMIT || line.length > LEVEL_SIDE_LIMIT;
    if (grid->too_large) {
        parser_fault(parser, place, "a map can have at most %d rows of %d tiles", LEVEL_SIDE_LIMIT,
                     LEVEL_SIDE_LIMIT);
        return;
    }
    int x = 0;
    while (x < line.length && is_tile(line.start[x], grid == &parser->map ? '!' : ' '))
        x++;
    grid->rows[grid->height++] = (struct map_row){
        .place = place, .symbols = line.start, .length = line.length, .spoiled = x < line.length};
    if (x < line.length)
        parser_fault(parser, (struct text_place){place.line, place.column + x},
                     "a tile is one visible ASCII character, such as '.' for a floor");
}

/* Of two that are equally common, the one that got there first. */
static int commonest_length(const struct text_grid *grid)
{
    int counts[LEVEL_SIDE_LIMIT + 1] = {0}, best = grid->rows[0].length;
    for (const struct map_row *row = grid->rows; row < grid->rows + grid->height; row++)
        if (!row->spoiled && ++counts[row->length] > counts[best])
            best = row->length;
    return best;
}

/* Its last tile stays last, since that may be the exit. */
static void mend(struct map_row *row, int width)
{
    row->mended = memory_new((size_t)width, 1);
    for (int x = 0; x < width; x++) {
        char symbol = row->symbols[x < row->length && x < width - 1 ? x : row->length - 1];
        bool is_filler = x >= row->length - 1 && x < width - 1;
        row->mended[x] = (char)(is_filler || !is_tile(symbol, '!') ? '#' : symbol);
    }
    row->symbols = row->mended;
}

void parser_square_grid(struct level_parser *parser, struct text_grid *grid)
{
    grid->width = commonest_length(grid);
    for (struct map_row *row = grid->rows; row < grid->rows + grid->height; row++) {
        if (!row->spoiled && row->length != grid->width)
            parser_fault(parser, row->place, "this row has %d tiles, but others have %d",
                         row->length, grid->width);
        row->spoiled |= row->length != grid->width;
        parser->guessed |= row->spoiled;
        if (row->spoiled)
            mend(row, grid->width);
    }
}

void parser_free_grid(struct text_grid *grid)
{
    for (int y = 0; y < grid->height; y++)
        free(grid->rows[y].mended);
}
