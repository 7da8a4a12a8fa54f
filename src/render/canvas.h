/* A frame before it meets a terminal: a few pixels to each cell, under a layer of text. */
#pragma once

#include <stdbool.h>

#include "content/art/ink.h"
#include "render/mark.h"

/* LETTER_NONE lets the pixels show. LETTER_CONTINUED is the right half of a wide character. */
enum { LETTER_NONE = 0, LETTER_CONTINUED = 1 };

struct letter {
    uint32_t code;
    uint32_t mark; /* a combining character on it, or 0 */
    ink fore;
    ink back; /* INK_CLEAR takes the colour of the pixels beneath */
};

/* From `first` up to but not including `end`. */
struct column_range {
    int first, end;
};

/* The pixels of a cell, which is twice as tall as it is wide. */
struct division {
    int across, down;
    bool marked; /* each has a mark too */
};

/* These pixels are square. What is laid out in them keeps its shape on any canvas. */
#define HALF_CELLS ((struct division){1, 2, false})

struct canvas {
    int columns, rows;
    struct division division;
    int width, height; /* in pixels */
    ink *pixels;
    pixel_mark *marks;      /* one for each pixel, or NULL */
    struct letter *letters; /* `columns` wide and `rows` high */
    /* For each row: it has no letter outside these columns, so most need not be looked at. */
    struct column_range *lettered;
};

struct box {
    int left, top, width, height;
};

/* To half cells. The content is undefined afterwards. A zeroed canvas can be resized. */
void canvas_resize(struct canvas *canvas, int columns, int rows);

/* The pixels are undefined afterwards, unless nothing changes. */
void canvas_divide(struct canvas *canvas, struct division division);

void canvas_free(struct canvas *canvas);

/* And the marks, to MARK_PLAIN. */
void canvas_clear_letters(struct canvas *canvas);

/* A cell's top left pixel. */
static inline const ink *canvas_cell_pixels(const struct canvas *canvas, int column, int row)
{
    return &canvas->pixels[row * canvas->division.down * canvas->width +
                           column * canvas->division.across];
}

/* The pixels of a box of half cells that are on the canvas; there may be none. */
struct box canvas_pixels_of(const struct canvas *canvas, struct box halves);

/* All of these clip. `halves` is in half cells; `cells`, `column` and `row` are in cells. */
void canvas_fill(struct canvas *canvas, struct box halves, ink color);
void canvas_fill_cells(struct canvas *canvas, struct box cells, ink color);
void canvas_letter(struct canvas *canvas, int column, int row, uint32_t code, ink fore, ink back);

/* UTF-8; what cannot be printed shows as '?'. Returns the column after it. */
int canvas_text(struct canvas *canvas, int column, int row, const char *text, ink fore, ink back);
