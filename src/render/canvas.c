#include "render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/util.h"

static size_t cell_count(const struct canvas *canvas)
{
    return (size_t)canvas->columns * (size_t)canvas->rows;
}

void canvas_resize(struct canvas *canvas, int columns, int rows)
{
    canvas_free(canvas);
    canvas->columns = columns;
    canvas->rows = rows;
    canvas->pixels = memory_new(2 * cell_count(canvas), sizeof *canvas->pixels);
    canvas->letters = memory_new(cell_count(canvas), sizeof *canvas->letters);
    canvas->lettered = memory_new((size_t)rows, sizeof *canvas->lettered);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->letters);
    free(canvas->lettered);
    *canvas = (struct canvas){0};
}

void canvas_clear_letters(struct canvas *canvas)
{
    for (int row = 0; row < canvas->rows; row++) {
        struct column_range range = canvas->lettered[row];
        memset(&canvas->letters[row * canvas->columns + range.first], 0,
               (size_t)(range.end - range.first) * sizeof *canvas->letters);
        canvas->lettered[row] = (struct column_range){0};
    }
}

void canvas_fill(struct canvas *canvas, struct box pixels, ink color)
{
    int right = int_min(pixels.left + pixels.width, canvas->columns);
    int bottom = int_min(pixels.top + pixels.height, 2 * canvas->rows);
    for (int y = int_max(pixels.top, 0); y < bottom; y++)
        for (int x = int_max(pixels.left, 0); x < right; x++)
            canvas->pixels[y * canvas->columns + x] = color;
}

static struct letter *letter_at(struct canvas *canvas, int column, int row)
{
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return NULL;
    return &canvas->letters[row * canvas->columns + column];
}

static void range_include(struct column_range *range, int column)
{
    range->first = range->end > 0 ? int_min(range->first, column) : column;
    range->end = int_max(range->end, column + 1);
}

/* Covering either half of a wide character blanks the other half. */
static void put(struct canvas *canvas, int column, int row, struct letter letter)
{
    struct letter *here = letter_at(canvas, column, row);
    if (!here)
        return;
    if (here->code == LETTER_CONTINUED)
        here[-1].code = ' ';
    if (column + 1 < canvas->columns && here[1].code == LETTER_CONTINUED)
        here[1].code = ' ';
    *here = letter;
    if (letter.code != LETTER_NONE)
        range_include(&canvas->lettered[row], column);
}

void canvas_fill_cells(struct canvas *canvas, struct box cells, ink color)
{
    canvas_fill(canvas, (struct box){cells.left, 2 * cells.top, cells.width, 2 * cells.height},
                color);
    for (int row = cells.top; row < cells.top + cells.height; row++)
        for (int column = cells.left; column < cells.left + cells.width; column++)
            put(canvas, column, row, (struct letter){.code = LETTER_NONE});
}

void canvas_letter(struct canvas *canvas, int column, int row, uint32_t code, ink fore, ink back)
{
    put(canvas, column, row, (struct letter){code, 0, fore, back});
}

static void put_wide(struct canvas *canvas, int column, int row, uint32_t code, ink fore, ink back)
{
    canvas_letter(canvas, column, row, ' ', fore, back);
    canvas_letter(canvas, column + 1, row, ' ', fore, back);
    struct letter *left = letter_at(canvas, column, row);
    if (left && column + 1 < canvas->columns) {
        left[0].code = code;
        left[1].code = LETTER_CONTINUED;
    }
}

int canvas_text(struct canvas *canvas, int column, int row, const char *text, ink fore, ink back)
{
    struct letter *last = NULL;
    while (*text) {
        uint32_t code = utf8_next(&text);
        int width = code == UTF8_INVALID ? -1 : utf8_code_width(code);
        if (width == 0) {
            if (last && !last->mark)
                last->mark = code;
            continue;
        }
        if (width == 2)
            put_wide(canvas, column, row, code, fore, back);
        else
            canvas_letter(canvas, column, row, width < 0 ? '?' : code, fore, back);
        last = letter_at(canvas, column, row);
        column += width == 2 ? 2 : 1;
    }
    return column;
}
