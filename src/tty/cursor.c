#include "tty/cursor.h"

static char *put_number(char *out, int number)
{
    char *end = out + cursor_digits(number);
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

static char *put_jump(char *out, struct cursor to)
{
    *out++ = '\033';
    *out++ = '[';
    out = put_number(out, to.row + 1);
    if (to.column) {
        *out++ = ';';
        out = put_number(out, to.column + 1);
    }
    *out++ = 'H';
    return out;
}

char *cursor_put_sequence(char *out, int count, char final)
{
    *out++ = '\033';
    *out++ = '[';
    if (count > 1)
        out = put_number(out, count);
    *out++ = final;
    return out;
}

/* `ways`: the byte that walks a step, the letter that strides that way, and the opposite one. */
static char *put_axis(char *out, int walkable, const char *ways)
{
    if (walkable == cursor_axis_cost(walkable)) {
        while (walkable-- > 0)
            *out++ = ways[0];
        return out;
    }
    return cursor_put_sequence(out, abs(walkable), ways[walkable > 0 ? 1 : 2]);
}

char *cursor_spell(char *out, struct cursor from, struct cursor to)
{
    if (cursor_cost(from, to) == cursor_jump_cost(to))
        return put_jump(out, to);
    if (to.column == 0 && from.column > 0)
        *out++ = '\r';
    else
        out = put_axis(out, from.column - to.column, "\bDC");
    return put_axis(out, to.row - from.row, "\nBA");
}
