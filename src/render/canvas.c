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

static size_t pixel_count(const struct canvas *canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height;
}

void canvas_resize(struct canvas *canvas, int columns, int rows)
{
    canvas_free(canvas);
    canvas->columns = columns;
    canvas->rows = rows;
    canvas_divide(canvas, HALF_CELLS);
    canvas->letters = memory_new(cell_count(canvas), sizeof *canvas->letters);
    canvas->lettered = memory_new((size_t)rows, sizeof *canvas->lettered);
}

void canvas_divide(struct canvas *canvas, struct division division)
{
    if (division.across == canvas->division.across && division.down == canvas->division.down &&
        division.marked == canvas->division.marked)
        return;
    canvas->division = division;
    canvas->width = canvas->columns * division.across;
    canvas->height = canvas->rows * division.down;
    size_t count = pixel_count(canvas);
    canvas->pixels =
        memset(memory_resize(canvas->pixels, count, sizeof(ink)), 0, count * sizeof(ink));
    free(canvas->marks);
    canvas->marks = division.marked ? memory_new(count, sizeof(pixel_mark)) : NULL;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->marks);
    free(canvas->letters);
    free(canvas->lettered);
    memset(canvas, 0, sizeof(*canvas));
}

void canvas_clear_letters(struct canvas *canvas)
{
    if (canvas->marks)
        memset(canvas->marks, 0, pixel_count(canvas) * sizeof(pixel_mark));
    for (int row = 0; row < canvas->rows; row++) {
        struct column_range range = canvas->lettered[row];
        memset(&canvas->letters[row * canvas->columns + range.first], 0,
               (size_t)(range.end - range.first) * sizeof *canvas->letters);
        canvas->lettered[row] = (struct column_range){0};
    }
}

struct box canvas_pixels_of(const struct canvas *canvas, struct box halves)
{
    struct division division = canvas->division;
    int left = int_clamp(halves.left * division.across, 0, canvas->width);
    int top = int_clamp(halves.top * division.down / 2, 0, canvas->height);
    int right = int_clamp((halves.left + halves.width) * division.across, left, canvas->width);
    int bottom = int_clamp((halves.top + halves.height) * division.down / 2, top, canvas->height);
    return (struct box){left, top, right - left, bottom - top};
}

void canvas_fill(struct canvas *canvas, struct box halves, ink color)
{
    struct box box = canvas_pixels_of(canvas, halves);
    for (int y = box.top; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++)
            canvas->pixels[y * canvas->width + x] = color;
        if (canvas->marks)
            memset(&canvas->marks[y * canvas->width + box.left], 0,
                   (size_t)box.width * sizeof(pixel_mark));
    }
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
