/* The shortest way to move the cursor, in the sequences that every terminal since the VT100 knows.
 */
#pragma once

#include <stdlib.h>

#include "base/util.h"

enum { CURSOR_LOST = -1, CURSOR_MOVE_LIMIT = 16 };

/* Counted from 0. A `column` of CURSOR_LOST says that the place is not known. */
struct spot {
    int row, column;
};

static inline int cursor_digits(int number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999);
}

/* Of a move by `count` in one direction, with one sequence. */
static inline int cursor_stride_cost(int count)
{
    return count == 1 ? 3 : 3 + cursor_digits(count);
}

/* Down and left can also be walked, at a byte a step. */
static inline int cursor_axis_cost(int walkable)
{
    int stride = cursor_stride_cost(abs(walkable));
    return walkable >= 0 ? int_min(walkable, stride) : stride;
}

static inline int cursor_jump_cost(struct spot to)
{
    return 3 + cursor_digits(to.row + 1) + (to.column ? 1 + cursor_digits(to.column + 1) : 0);
}

/* In bytes. */
static inline int cursor_cost(struct spot from, struct spot to)
{
    if (from.column == CURSOR_LOST)
        return cursor_jump_cost(to);
    int across = to.column == 0 ? from.column > 0 : cursor_axis_cost(from.column - to.column);
    return int_min(cursor_jump_cost(to), across + cursor_axis_cost(to.row - from.row));
}

/* Writes as many bytes as the move costs, and returns their end. */
char *cursor_spell(char *out, struct spot from, struct spot to);
