#include "tty/sgr.h"

#include <assert.h>

#define USUAL_FORE "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m"
#define USUAL_BACK "\033[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48;5;%p1%d%;m"

enum { INTRODUCER_LENGTH = 2 };

void sgr_init(struct sgr *sgr, const struct terminfo *terminfo)
{
    const char *fore = terminfo_string("setaf"), *back = terminfo_string("setab");
    for (int color = 0; color < SGR_INDEXED_COLORS; color++) {
        bool listed = color < terminfo->indexed_colors;
        sgr->fores[color] = terminfo_expand(listed ? fore : USUAL_FORE, color, 0);
        sgr->backs[color] = terminfo_expand(listed ? back : USUAL_BACK, color, 0);
    }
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

/* The sequence that changes `*current` to `color`; NULL if none is needed. */
static const struct sequence *change_color(int *current, int color, const struct sequence *table)
{
    assert(color < SGR_INDEXED_COLORS);
    if (color == ANY_COLOR || color == *current)
        return NULL;
    *current = color;
    return &table[color];
}

char *sgr_select(struct sgr *sgr, char *out, struct rendition wanted)
{
    if (wanted.style != sgr->current.style)
        out = select_style(sgr, out, wanted.style);
    const struct sequence *fore = change_color(&sgr->current.fore, wanted.fore, sgr->fores);
    const struct sequence *back = change_color(&sgr->current.back, wanted.back, sgr->backs);
    if (fore && back)
        return put_both(out, fore, back);
    return fore || back ? sequence_put(out, fore ? fore : back) : out;
}
