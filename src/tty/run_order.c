#include "tty/run_order.h"

#include <limits.h>
#include <string.h>

/* In bytes, with 256 colours. */
enum { COLOR_COST = 9, SEQUENCE_COST = 2, STYLE_COST = 12 };

/* The search takes time as the square of this. */
enum { BATCH = 512 };

static int rendition_cost(struct rendition current, struct rendition next)
{
    bool blank = next.fore == ANY_COLOR;
    int colors = (!blank && next.fore != current.fore) + (next.back != current.back);
    int styles = (next.style ^ current.style) & ~(blank ? CELL_BOLD : 0);
    return (colors ? SEQUENCE_COST + colors * COLOR_COST : 0) + (styles ? STYLE_COST : 0);
}

static int cheapest(struct cursor cursor, struct rendition current, const struct cell_run *runs,
                    int count)
{
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int cost = rendition_cost(current, runs[i].rendition);
        if (cost >= least)
            continue;
        cost += cursor_cost(cursor, runs[i].start);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static void order_batch(struct cell_run *runs, int count)
{
    struct rendition current = runs[0].rendition;
    for (int done = 1; done < count; done++) {
        struct cell_run *rest = runs + done;
        int best = cheapest(cell_run_end(rest - 1), current, rest, count - done);
        struct cell_run next = rest[best];
        /* The others stay in order, so that ties go to the topmost: moving down is cheapest. */
        memmove(rest + 1, rest, (size_t)best * sizeof *runs);
        rest[0] = next;
        current.back = next.rendition.back;
        if (next.rendition.fore != ANY_COLOR)
            current = next.rendition;
    }
}

void runs_order_by_color(struct cell_run *runs, int count)
{
    for (int first = 0; first < count; first += BATCH)
        order_batch(runs + first, int_min(count - first, BATCH));
}
