#include "tty/pen.h"

#include <stdlib.h>

enum { FORE, BACK, UNKNOWN = -1, MARK_SIZE = 3 };

struct pen {
    int current[2];
    bool styled;
    struct sequence plain;
    int native_colors;
    char *native[2];
    struct sequence sequences[PEN_COLORS][2]; /* each made when first needed */
    int16_t pairs[PEN_PAIRS][2];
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
    return pen;
}

void pen_free(struct pen *pen)
{
    free(pen->native[FORE]);
    free(pen->native[BACK]);
    free(pen);
}

int pen_define(struct pen *pen, int index, int fore, int back)
{
    pen->pairs[index][FORE] = (int16_t)fore;
    pen->pairs[index][BACK] = (int16_t)back;
    for (int side = FORE; side <= BACK; side++) {
        int color = pen->pairs[index][side];
        if (color != PEN_ANY && pen->sequences[color][side].length == 0)
            pen->sequences[color][side] = terminfo_expand(
                color < pen->native_colors ? pen->native[side] : indexed[side], color);
    }
    /* Neither byte may be a NUL, which would end the mark. */
    return (index / 128 + 1) * 256 + 128 + index % 128;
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

void pen_write(struct pen *pen, const char *bytes, size_t size, struct buffer *out)
{
    const char *end = bytes + size, *mark;
    while ((mark = memchr(bytes, PEN_PLAIN_MARK[0], end - bytes)) && end - mark >= MARK_SIZE) {
        buffer_add(out, bytes, mark - bytes);
        int low = (uint8_t)mark[1], high = (uint8_t)mark[2];
        if (high < 128)
            select_pair(pen, (high - 1) * 128 + low % 128, out);
        else if (low == PEN_STYLE_MARK[1])
            pen->styled = true;
        else if (pen->styled)
            pen_reset(pen, out);
        bytes = mark + MARK_SIZE;
    }
    buffer_add(out, bytes, end - bytes);
}
