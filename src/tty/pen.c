#include "tty/pen.h"

#include <stdlib.h>

#include "tty/cursor.h"

enum { FORE, BACK, UNKNOWN = -1, MARK_SIZE = 3, PAIR_STEP = 1024 };

/* No byte of a mark may be a NUL, which would end it, or a '$', which could start a delay. */
enum { LEAST_LOW = '$' + 1, LOWS = 256 - LEAST_LOW };

struct pen {
    int current[2];
    struct spot cursor;
    int columns;
    bool styled;
    struct sequence plain;
    int native_colors;
    char *native[2];
    struct sequence sequences[PEN_COLORS][2]; /* each made when first needed */
    int16_t (*pairs)[2];
    int pair_room;
};

/* For the colours that the player asks for beyond those in terminfo. */
static const char *const indexed[2] = {
    "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m",
    "\033[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48;5;%p1%d%;m",
};

struct pen *pen_create(const struct terminfo *terminfo)
{
    int colors = terminfo->colors;
    struct pen *pen = memory_new(1, sizeof *pen);
    /* An entry for direct colour takes numbers from 8 up as red, green and blue. */
    pen->native_colors = colors > PEN_COLORS ? 8 : colors;
    if (colors > 0) {
        pen->native[FORE] = memory_format("%s", terminfo_string("setaf"));
        pen->native[BACK] = memory_format("%s", terminfo_string("setab"));
    }
    pen->plain = terminfo->plain;
    pen->current[FORE] = pen->current[BACK] = UNKNOWN;
    pen->cursor.column = CURSOR_LOST;
    return pen;
}

void pen_free(struct pen *pen)
{
    free(pen->native[FORE]);
    free(pen->native[BACK]);
    free(pen->pairs);
    free(pen);
}

int pen_define(struct pen *pen, int index, int fore, int back)
{
    if (index >= pen->pair_room) {
        pen->pair_room = index + PAIR_STEP;
        pen->pairs = memory_resize(pen->pairs, pen->pair_room, sizeof *pen->pairs);
    }
    pen->pairs[index][FORE] = (int16_t)fore;
    pen->pairs[index][BACK] = (int16_t)back;
    for (int side = FORE; side <= BACK; side++) {
        int color = pen->pairs[index][side];
        if (color != PEN_ANY && pen->sequences[color][side].length == 0)
            pen->sequences[color][side] = terminfo_expand(
                color < pen->native_colors ? pen->native[side] : indexed[side], color);
    }
    return (index / LOWS + 1) * 256 + LEAST_LOW + index % LOWS;
}

void pen_set_width(struct pen *pen, int columns)
{
    pen->columns = columns;
    pen->cursor.column = CURSOR_LOST;
}

void pen_reset(struct pen *pen, struct buffer *out)
{
    buffer_add_sequence(out, &pen->plain);
    pen->styled = false;
    pen->current[FORE] = pen->current[BACK] = UNKNOWN;
}

static bool is_graphic_rendition(const struct sequence *sequence)
{
    return sequence->length > 3 && sequence->bytes[0] == '\033' && sequence->bytes[1] == '[' &&
           sequence->bytes[sequence->length - 1] == 'm';
}

static void select_pair(struct pen *pen, int index, struct buffer *out)
{
    int fore = pen->pairs[index][FORE], back = pen->pairs[index][BACK];
    const struct sequence *first = NULL, *second = &pen->sequences[back][BACK];
    if (fore != PEN_ANY && fore != pen->current[FORE]) {
        first = &pen->sequences[fore][FORE];
        buffer_add_sequence(out, first);
        pen->current[FORE] = fore;
    }
    if (back == pen->current[BACK])
        return;
    pen->current[BACK] = back;
    if (first && is_graphic_rendition(first) && is_graphic_rendition(second)) {
        out->bytes[out->size - 1] = ';';
        buffer_add(out, second->bytes + 2, second->length - 2U);
    } else {
        buffer_add_sequence(out, second);
    }
}

static const char *spell_ink(struct pen *pen, const char *mark, struct buffer *out)
{
    int low = (uint8_t)mark[1], high = (uint8_t)mark[2];
    if (high < 128)
        select_pair(pen, (high - 1) * LOWS + low - LEAST_LOW, out);
    else if (low == PEN_STYLE_MARK[1])
        pen->styled = true;
    else if (pen->styled)
        pen_reset(pen, out);
    return mark + MARK_SIZE;
}

static int take_number(const char **bytes)
{
    int number = 0;
    for (char digit; (digit = *(*bytes)++) != ';';)
        number = 10 * number + digit - '0';
    return number;
}

static const char *spell_move(struct pen *pen, const char *mark, struct buffer *out)
{
    struct spot from = pen->cursor, to = from;
    bool jump = *mark++ == PEN_JUMP_MARK[0];
    if (jump) {
        to.row = take_number(&mark);
        to.column = take_number(&mark);
        pen->cursor = to;
    } else if (from.column != CURSOR_LOST) {
        to.column += take_number(&mark);
        pen->cursor = to;
    } else {
        /* A skip is the same from anywhere, and from here no jump is shorter. */
        from = (struct spot){0, 1};
        to = (struct spot){0, 1 + take_number(&mark)};
    }
    char *start = buffer_reserve(out, CURSOR_MOVE_LIMIT);
    out->size += (size_t)(cursor_spell(start, from, to) - start);
    return mark;
}

static bool is_mark(char byte)
{
    return (uint8_t)byte >= (uint8_t)PEN_SKIP_MARK[0];
}

/*
 * Terminals agree on the width of ASCII, lines and blocks. After anything else, and at the margin,
 * where they differ too, the cursor is lost until the next jump.
 */
static const char *copy_text(struct pen *pen, const char *text, const char *end, struct buffer *out)
{
    char *copy = buffer_reserve(out, (size_t)(end - text));
    int column = pen->cursor.column;
    bool lost = column == CURSOR_LOST;
    for (; text < end && !is_mark(*text); column++) {
        if (end - text >= 3 && text[0] == '\342' && text[1] >= '\224' && text[1] <= '\226') {
            *copy++ = *text++;
            *copy++ = *text++;
        } else {
            lost |= *text < ' ' || *text > '~';
        }
        *copy++ = *text++;
    }
    pen->cursor.column = lost || column >= pen->columns ? CURSOR_LOST : column;
    out->size = (size_t)(copy - out->bytes);
    return text;
}

void pen_write(struct pen *pen, const char *bytes, size_t size, struct buffer *out)
{
    for (const char *end = bytes + size; bytes < end;) {
        if (*bytes == PEN_PAIR_MARK[0])
            bytes = spell_ink(pen, bytes, out);
        else if (is_mark(*bytes))
            bytes = spell_move(pen, bytes, out);
        else
            bytes = copy_text(pen, bytes, end, out);
    }
}
