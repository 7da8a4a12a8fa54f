/* The shortest way to move the cursor on an ANSI terminal. */
#pragma once

#include <stdlib.h>

#include "base/util.h"

enum { CURSOR_LOST = -1, CURSOR_MOVE_LIMIT = 16 };

/* Counted from 0. A `column` of CURSOR_LOST says that the place is not known. */
struct cursor {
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

static inline int cursor_jump_cost(struct cursor to)
{
    return 3 + cursor_digits(to.row + 1) + (to.column ? 1 + cursor_digits(to.column + 1) : 0);
}

/* In bytes. */
static inline int cursor_cost(struct cursor from, struct cursor to)
{
    if (from.column == CURSOR_LOST)
        return cursor_jump_cost(to);
    int across = to.column == 0 ? from.column > 0 : cursor_axis_cost(from.column - to.column);
    return int_min(cursor_jump_cost(to), across + cursor_axis_cost(to.row - from.row));
}

/* Writes a sequence that takes a count, in cursor_stride_cost bytes, and returns their end. */
char *cursor_put_sequence(char *out, int count, char final);

/* Writes as many bytes as the move costs, and returns their end. */
char *cursor_spell(char *out, struct cursor from, struct cursor to);
