#include "tty/sgr.h"

#define USUAL_FORE "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m"
#define USUAL_BACK "\033[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48;5;%p1%d%;m"
#define FULL_FORE "\033[38;2"
#define FULL_BACK "\033[48;2"

enum { INTRODUCER_LENGTH = 2 };

void sgr_init(struct sgr *sgr, const struct terminfo *terminfo)
{
    const char *fore = terminfo_string("setaf"), *back = terminfo_string("setab");
    for (int color = 0; color < SGR_INDEXED_COLORS; color++) {
        bool listed = color < terminfo->indexed_colors;
        sgr->fore.indexed[color] = terminfo_expand(listed ? fore : USUAL_FORE, color, 0);
        sgr->back.indexed[color] = terminfo_expand(listed ? back : USUAL_BACK, color, 0);
    }
    sgr->fore.spelled = (struct sequence){.bytes = FULL_FORE};
    sgr->back.spelled = (struct sequence){.bytes = FULL_BACK};
    sgr->bold = terminfo_sequence("bold");
    sgr->reverse = terminfo_sequence("rev");
    sgr_forget(sgr);
}

void sgr_forget(struct sgr *sgr)
{
    sgr->current = (struct rendition){ANY_COLOR, ANY_COLOR, 0};
}

/* The VT100 can only turn all styles off at once, and the colours go with them. */
static char *select_style(struct sgr *sgr, char *out, int style)
{
    if (sgr->current.style & ~style) {
        out = stpcpy(out, "\033[m");
        sgr_forget(sgr);
    }
    int added = style & ~sgr->current.style;
    if (added & CELL_BOLD)
        out = sequence_put(out, &sgr->bold);
    if (added & CELL_REVERSE)
        out = sequence_put(out, &sgr->reverse);
    sgr->current.style = style;
    return out;
}

static bool is_sgr(const struct sequence *sequence)
{
    return sequence->length > INTRODUCER_LENGTH && sequence->bytes[0] == '\033' &&
           sequence->bytes[1] == '[' && sequence->bytes[sequence->length - 1] == 'm';
}

static char *put_both(char *out, const struct sequence *first, const struct sequence *second)
{
    out = sequence_put(out, first);
    if (!is_sgr(first) || !is_sgr(second))
        return sequence_put(out, second);
    out[-1] = ';';
    memcpy(out, second->bytes + INTRODUCER_LENGTH, sizeof second->bytes - INTRODUCER_LENGTH);
    return out + second->length - INTRODUCER_LENGTH;
}

static char *put_channel(char *out, int value)
{
    *out++ = ';';
    if (value >= 100)
        *out++ = (char)('0' + value / 100);
    if (value >= 10)
        *out++ = (char)('0' + value / 10 % 10);
    *out++ = (char)('0' + value % 10);
    return out;
}

/* The sequence for `color`, which is spelled when a table does not have it already. */
static const struct sequence *sequence_of(struct sgr_layer *layer, color_code color)
{
    if (color < SGR_INDEXED_COLORS)
        return &layer->indexed[color];
    struct rgb rgb = color_rgb(color);
    char *start = layer->spelled.bytes, *out = start + strlen(FULL_FORE);
    out = put_channel(put_channel(put_channel(out, rgb.red), rgb.green), rgb.blue);
    *out++ = 'm';
    layer->spelled.length = (uint8_t)(out - start);
    return &layer->spelled;
}

/* The sequence that changes `*current` to `color`; NULL if none is needed. */
static const struct sequence *change_color(color_code *current, color_code color,
                                           struct sgr_layer *layer)
{
    if (color == ANY_COLOR || color == *current)
        return NULL;
    *current = color;
    return sequence_of(layer, color);
}

char *sgr_select(struct sgr *sgr, char *out, struct rendition wanted)
{
    if (wanted.style != sgr->current.style)
        out = select_style(sgr, out, wanted.style);
    const struct sequence *fore = change_color(&sgr->current.fore, wanted.fore, &sgr->fore);
    const struct sequence *back = change_color(&sgr->current.back, wanted.back, &sgr->back);
    if (fore && back)
        return put_both(out, fore, back);
    return fore || back ? sequence_put(out, fore ? fore : back) : out;
}
