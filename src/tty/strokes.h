/*
 * Orders the changes of a frame for a slow link. A change of colour takes twice the bytes of a
 * move, so it is cheaper to paint all of one colour before the next than to go row by row.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "tty/cursor.h"

enum { STROKE_LIMIT = 512, STROKE_ANY = -1 };

/* Cells side by side that need no change of colour between them. */
struct stroke {
    struct spot start;
    int16_t length;
    int16_t fore, back; /* `fore` is STROKE_ANY if all are blank */
    uint16_t style;
};

/* Adds `next` to `stroke`, if it follows at once and in the same colours. */
bool stroke_extend(struct stroke *stroke, const struct stroke *next);

/* Whether painting row by row goes from `stroke` to `next` and touches no cell between them. */
bool stroke_leads_to(const struct stroke *stroke, const struct stroke *next);

/* The first stays first. Takes time as the square of `count`. */
void strokes_order(struct stroke *strokes, int count);
