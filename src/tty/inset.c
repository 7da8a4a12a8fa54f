#include "tty/inset.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "tty/sgr.h"

#define PLAIN "\033[m"

enum { CELL_BYTE_LIMIT = SGR_LIMIT + 8 };

static void paint_row(struct sgr *sgr, const struct cell *cells, int count, struct buffer *out)
{
    char *start = buffer_reserve(out, (size_t)count * CELL_BYTE_LIMIT), *end = start;
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        end = sgr_select(sgr, end, cell_rendition(cell));
        end += utf8_put(cell->glyph, end);
    }
    out->size += (size_t)(end - start);
    buffer_add_string(out, PLAIN);
    sgr_forget(sgr);
}

void inset_paint(struct inset inset, const struct terminfo *terminfo, struct buffer *out)
{
    struct cell_converter *converter = cell_converter_create(inset.palette, inset.look);
    struct sgr *sgr = memory_new(1, sizeof *sgr);
    struct cell *cells = memory_new(inset.canvas->columns, sizeof *cells);
    sgr_init(sgr, terminfo);
    buffer_add_string(out, PLAIN);
    for (int row = 0; row < inset.canvas->rows; row++) {
        struct sequence move = terminfo_expand(terminfo_string("cup"), inset.top + row, inset.left);
        buffer_add_sequence(out, &move);
        cells_convert_row(converter, inset.canvas, row, cells);
        paint_row(sgr, cells, inset.canvas->columns, out);
    }
    free(cells);
    free(sgr);
    free(converter);
}
