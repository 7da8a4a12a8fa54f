/* Chooses a letter by its shape. */
#pragma once

#include <stdint.h>

/* A shape has a bit for each pixel of a cell, row by row from the lowest bit up. */
enum { SHAPE_ACROSS = 2, SHAPE_DOWN = 4, SHAPE_PIXELS = 8, SHAPE_COUNT = 1 << SHAPE_PIXELS };

enum { SHAPE_LEFT = 0x55, SHAPE_RIGHT = 0xAA };

/* Among the solids: the cell is as good as full, and any dense letter will do. */
enum { SHAPE_FULL = '#' };

/* The nearest letter to each shape. */
struct shape_letters {
    char lines[SHAPE_COUNT];  /* for a line one pixel thick */
    char solids[SHAPE_COUNT]; /* for the edge of a filled area */
};

void shape_letters_fill(struct shape_letters *letters);
