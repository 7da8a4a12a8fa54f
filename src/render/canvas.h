/* A frame before it meets a terminal: two square pixels to a cell, under a layer of text. */
#pragma once

#include <stdbool.h>

#include "content/art/ink.h"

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

struct canvas {
    int columns, rows;
    ink *pixels;            /* `columns` wide and 2 x `rows` high */
    struct letter *letters; /* `columns` wide and `rows` high */
    /* For each row: it has no letter outside these columns, so most need not be looked at. */
    struct column_range *lettered;
};

struct box {
    int left, top, width, height;
};

/* The content is undefined afterwards. A zeroed canvas can be resized. */
void canvas_resize(struct canvas *canvas, int columns, int rows);
void canvas_free(struct canvas *canvas);
void canvas_clear_letters(struct canvas *canvas);

/* All of these clip. `pixels` is in pixels; `cells`, `column` and `row` are in cells. */
void canvas_fill(struct canvas *canvas, struct box pixels, ink color);
void canvas_fill_cells(struct canvas *canvas, struct box cells, ink color);
void canvas_letter(struct canvas *canvas, int column, int row, uint32_t code, ink fore, ink back);

/* UTF-8; what cannot be printed shows as '?'. Returns the column after it. */
int canvas_text(struct canvas *canvas, int column, int row, const char *text, ink fore, ink back);
