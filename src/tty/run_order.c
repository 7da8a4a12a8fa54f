#include "tty/run_order.h"

#include <limits.h>
#include <stdint.h>

/* In bytes, with 256 colours. */
enum { COLOR_COST = 9, SEQUENCE_COST = 2, STYLE_COST = 12 };

/* Runs are ordered this many at a time, which bounds the search for each. */
enum { BATCH = 512, WORDS = BATCH / 64 };

/* Colours that share a bucket only lengthen the search. */
enum { BUCKETS = 127 };

/* A bit for each run of a batch. */
typedef uint64_t run_set[WORDS];

struct batch {
    struct cell_run runs[BATCH];
    run_set left, blanks;
    run_set by_fore[BUCKETS], by_back[BUCKETS];
};

struct priced_run {
    int index, cost;
};

static int rendition_cost(struct rendition current, struct rendition next)
{
    bool blank = next.fore == ANY_COLOR;
    int colors = (!blank && next.fore != current.fore) + (next.back != current.back);
    int styles = (next.style ^ current.style) & ~(blank ? CELL_BOLD : 0);
    return (colors ? SEQUENCE_COST + colors * COLOR_COST : 0) + (styles ? STYLE_COST : 0);
}

static unsigned bucket_of(color_code color)
{
    return (unsigned)color % BUCKETS;
}

static void toggle(run_set set, int index)
{
    set[index / 64] ^= UINT64_C(1) << index % 64;
}

/* The runs left that need no more than `changes` of their two colours changed, and a few others. */
static uint64_t within_changes(const struct batch *batch, int word, struct rendition current,
                               int changes)
{
    uint64_t fore = batch->by_fore[bucket_of(current.fore)][word] | batch->blanks[word];
    uint64_t back = batch->by_back[bucket_of(current.back)][word];
    return batch->left[word] & (changes == 0   ? fore & back
                                : changes == 1 ? fore | back
                                               : UINT64_MAX);
}

/* Ties go to the topmost: moving down is cheapest. */
static struct priced_run cheapest_within(const struct batch *batch, struct cursor cursor,
                                         struct rendition current, int changes)
{
    struct priced_run best = {0, INT_MAX};
    for (int word = 0; word < WORDS; word++) {
        for (uint64_t bits = within_changes(batch, word, current, changes); bits;
             bits &= bits - 1) {
            int index = word * 64 + __builtin_ctzll(bits);
            const struct cell_run *run = &batch->runs[index];
            int cost = rendition_cost(current, run->rendition) + cursor_cost(cursor, run->start);
            if (cost < best.cost)
                best = (struct priced_run){index, cost};
        }
    }
    return best;
}

/* Looks further only while one more change of colour could still be cheaper. */
static int cheapest(const struct batch *batch, struct cursor cursor, struct rendition current)
{
    for (int changes = 0;; changes++) {
        struct priced_run best = cheapest_within(batch, cursor, current, changes);
        if (changes == 2 || best.cost < SEQUENCE_COST + (changes + 1) * COLOR_COST)
            return best.index;
    }
}

static void order_batch(struct cell_run *runs, int count)
{
    struct batch batch = {0};
    for (int index = 1; index < count; index++) {
        struct rendition rendition = runs[index].rendition;
        batch.runs[index] = runs[index];
        toggle(batch.left, index);
        toggle(batch.by_back[bucket_of(rendition.back)], index);
        toggle(rendition.fore == ANY_COLOR ? batch.blanks
                                           : batch.by_fore[bucket_of(rendition.fore)],
               index);
    }
    struct rendition current = runs[0].rendition;
    for (int done = 1; done < count; done++) {
        int best = cheapest(&batch, cell_run_end(&runs[done - 1]), current);
        toggle(batch.left, best);
        struct cell_run next = runs[done] = batch.runs[best];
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
