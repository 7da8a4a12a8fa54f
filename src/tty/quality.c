#include "tty/quality.h"

#include <math.h>

#include "base/util.h"
#include "render/render.h"

/* What a frame in motion costs at each detail, against the highest. */
static const double byte_shares[DETAIL_HIGH + 1] = {0.25, 0.35, 0.48, 0.63, 0.8, 1};
static const double work_shares[DETAIL_HIGH + 1] = {0.5, 0.58, 0.66, 0.76, 0.88, 1};

#define GUESSED_CELL_BYTES 2.0
/* Shares of the link or the machine. The gap between them keeps the choice from flapping. */
#define DROP_ABOVE 0.95
#define CLIMB_BELOW 0.75
/* Shares of the cells that change in a frame. */
#define STILL_BELOW 0.02
#define MOVING_ABOVE 0.12

#define USUAL_MEMORY (200 * MILLISECOND)
#define PEAK_MEMORY (4 * SECOND)
#define STRAIN_PATIENCE (120 * MILLISECOND)
#define CLIMB_WAIT (700 * MILLISECOND)
#define CLIMB_TRIAL (3 * SECOND) /* a drop this soon after a climb doubles the wait */
#define REFINE_WAIT (500 * MILLISECOND)
#define LONGEST_WAIT (8 * SECOND)

struct quality quality_start(int cells)
{
    struct load guess = {.bytes = GUESSED_CELL_BYTES * cells};
    return (struct quality){.last_detail = -1,
                            .usual = guess,
                            .peak = guess,
                            .strained_since = NEVER,
                            .refine_wait = REFINE_WAIT};
}

static int rung_detail(int rung, const struct allowance *allowance)
{
    return int_clamp(rung, allowance->lowest_detail, allowance->highest_detail);
}

static int rung_fps(int rung, const struct allowance *allowance)
{
    bool top = rung > allowance->highest_detail;
    return top ? allowance->fps : int_min(allowance->fps, QUALITY_STEADY_FPS);
}

/* The share of the link or of the machine, whichever is more, that a rung would take. */
static double strain(int rung, const struct load *load, const struct allowance *allowance)
{
    int detail = rung_detail(rung, allowance);
    return rung_fps(rung, allowance) *
           fmax(load->bytes * byte_shares[detail] / allowance->bytes_per_second,
                load->work * work_shares[detail] / SECOND);
}

static int best_rung(const struct load *load, const struct allowance *allowance, double share)
{
    int rung = allowance->highest_detail + 1;
    while (rung > allowance->lowest_detail && strain(rung, load, allowance) > share)
        rung--;
    return rung;
}

static microseconds doubled(microseconds wait)
{
    return 2 * wait < LONGEST_WAIT ? 2 * wait : LONGEST_WAIT;
}

static void drop(struct quality *quality, int rung, microseconds now)
{
    if (now - quality->climbed_at > CLIMB_TRIAL || quality->climb_wait == 0)
        quality->climb_wait = CLIMB_WAIT;
    else if (quality->climbed_at > quality->dropped_at)
        quality->climb_wait = doubled(quality->climb_wait);
    quality->rung = rung;
    quality->dropped_at = now;
    quality->strained_since = NEVER;
}

static void choose_rung(struct quality *quality, const struct allowance *allowance, microseconds now)
{
    quality->rung = int_clamp(quality->rung, allowance->lowest_detail, allowance->highest_detail + 1);
    int bearable = best_rung(&quality->usual, allowance, DROP_ABOVE);
    if (bearable < quality->rung) {
        if (quality->strained_since == NEVER)
            quality->strained_since = now;
        if (now - quality->strained_since >= STRAIN_PATIENCE)
            drop(quality, bearable, now);
        return;
    }
    quality->strained_since = NEVER;
    int easy = best_rung(&quality->peak, allowance, CLIMB_BELOW);
    if (easy > quality->rung && now >= quality->dropped_at + quality->climb_wait) {
        quality->rung = easy;
        quality->climbed_at = now;
    }
}

void quality_choose(struct quality *quality, const struct allowance *allowance, microseconds now)
{
    if (quality->moved_at == 0)
        quality->moved_at = now;
    choose_rung(quality, allowance, now);
    if (now >= quality_refine_at(quality, allowance)) {
        quality->refined = true;
        quality->refined_at = now;
    }
    quality->refined &= quality->rung < allowance->highest_detail;
    quality->detail = rung_detail(quality->refined ? DETAIL_HIGH : quality->rung, allowance);
    quality->fps = rung_fps(quality->rung, allowance);
}

static double blend(double old, double fresh, microseconds age, microseconds memory)
{
    return old + (fresh - old) * (double)age / (double)(age + memory);
}

static void learn_load(struct quality *quality, const struct frame_cost *cost, microseconds age)
{
    struct load *usual = &quality->usual, *peak = &quality->peak;
    double bytes = cost->bytes / byte_shares[quality->detail];
    /* One frame that was kept from the processor does not show a slow machine. */
    double work = fmin((double)cost->work / work_shares[quality->detail],
                       2 * usual->work + (double)SECOND / QUALITY_STEADY_FPS);
    usual->bytes = blend(usual->bytes, bytes, age, USUAL_MEMORY);
    usual->work = blend(usual->work, work, age, USUAL_MEMORY);
    peak->bytes = fmax(usual->bytes, blend(peak->bytes, usual->bytes, age, PEAK_MEMORY));
    peak->work = fmax(usual->work, blend(peak->work, usual->work, age, USUAL_MEMORY * 4));
}

void quality_note(struct quality *quality, const struct frame_cost *cost, microseconds now)
{
    /* A change of detail repaints everything, whether or not anything moved. */
    bool telling = quality->detail == quality->last_detail && !quality->refined;
    if (telling && cost->changed_cells > STILL_BELOW * cost->cells) {
        microseconds age = now - quality->noted_at;
        learn_load(quality, cost, age < USUAL_MEMORY / 2 ? age : USUAL_MEMORY / 2);
        quality->moved_at = now;
    }
    quality->last_detail = quality->detail;
    quality->noted_at = now;
}

bool quality_unsettle(struct quality *quality, int cells, int changed_cells, microseconds now)
{
    if (changed_cells <= MOVING_ABOVE * cells)
        return false;
    /* Slow motion can look still at a low detail and not at a high one. */
    bool brief = now - quality->refined_at < REFINE_WAIT;
    quality->refine_wait = brief ? doubled(quality->refine_wait) : REFINE_WAIT;
    quality->refined = false;
    quality->moved_at = now;
    return true;
}

microseconds quality_refine_at(const struct quality *quality, const struct allowance *allowance)
{
    if (quality->refined || quality->rung >= allowance->highest_detail)
        return NEVER;
    return quality->moved_at + quality->refine_wait;
}
