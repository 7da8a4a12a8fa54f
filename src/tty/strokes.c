#include "tty/strokes.h"

#include <limits.h>
#include <string.h>

/* In bytes, with 256 colours. */
enum { COLOR_COST = 9, SEQUENCE_COST = 2, STYLE_COST = 12 };

static bool adjoins(const struct stroke *stroke, const struct stroke *next)
{
    return next->start.row == stroke->start.row &&
           next->start.column == stroke->start.column + stroke->length;
}

bool stroke_extend(struct stroke *stroke, const struct stroke *next)
{
    bool fores_clash =
        stroke->fore != STROKE_ANY && next->fore != STROKE_ANY && stroke->fore != next->fore;
    if (!adjoins(stroke, next) || fores_clash || stroke->back != next->back ||
        stroke->style != next->style)
        return false;
    stroke->length = (int16_t)(stroke->length + next->length);
    if (next->fore != STROKE_ANY)
        stroke->fore = next->fore;
    return true;
}

bool stroke_leads_to(const struct stroke *stroke, const struct stroke *next)
{
    return next->start.row > stroke->start.row || adjoins(stroke, next);
}

static int ink_cost(const struct stroke *held, const struct stroke *next)
{
    bool new_fore = next->fore != STROKE_ANY && next->fore != held->fore;
    int colors = new_fore + (next->back != held->back);
    return (colors ? SEQUENCE_COST + colors * COLOR_COST : 0) +
           (next->style != held->style ? STYLE_COST : 0);
}

static int cheapest_after(const struct stroke *held, const struct stroke *strokes, int count)
{
    struct spot end = {held->start.row, held->start.column + held->length};
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int cost = ink_cost(held, &strokes[i]);
        if (cost >= least)
            continue;
        cost += cursor_cost(end, strokes[i].start);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

void strokes_order(struct stroke *strokes, int count)
{
    int16_t fore = STROKE_ANY;
    for (int done = 1; done < count; done++) {
        struct stroke held = strokes[done - 1];
        fore = held.fore = held.fore == STROKE_ANY ? fore : held.fore;
        int best = done + cheapest_after(&held, strokes + done, count - done);
        struct stroke next = strokes[best];
        /* The rest stay in order, so that ties go to the topmost: moving down is cheapest. */
        memmove(strokes + done + 1, strokes + done, (size_t)(best - done) * sizeof *strokes);
        strokes[done] = next;
    }
}
