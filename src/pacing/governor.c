#include "pacing/governor.h"

#include "base/util.h"
#include "render/render.h"

/* What a frame in motion costs at each detail, against the highest. */
static const double byte_shares[DETAIL_HIGH + 1] = {0.16, 0.23, 0.42, 0.48, 0.73, 1};
static const double work_shares[DETAIL_HIGH + 1] = {0.5, 0.58, 0.66, 0.76, 0.88, 1};

#define GUESSED_CELL_BYTES 2.0
/* Shares of the link or the machine. The gap between them keeps the choice from flapping. */
#define DROP_ABOVE 1.0
#define CLIMB_BELOW 0.87
#define OVERWHELMED 2.0
#define RASH_CLIMB_CAUTION 0.3
/* Shares of an earlier rate. */
#define SLOWED_BELOW 0.8
#define RECOVERED_ABOVE 0.95
/* Shares of the cells that change in a frame. */
#define STILL_BELOW 0.02
#define MOVING_ABOVE 0.12

#define USUAL_MEMORY (200 * MILLISECOND)
#define PEAK_MEMORY (4 * SECOND)
#define STRAIN_PATIENCE (120 * MILLISECOND)
#define CLIMB_WAIT (700 * MILLISECOND)
#define CLIMB_TRIAL (3 * SECOND) /* a drop this soon shows that a climb was rash */
#define CAUTION_MEMORY (60 * SECOND)
#define REFINE_WAIT (500 * MILLISECOND)
#define LONGEST_WAIT (8 * SECOND)

struct governor governor_start(int cells)
{
    struct load guess = {.bytes = GUESSED_CELL_BYTES * cells};
    return (struct governor){.last_detail = -1,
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
    return top ? allowance->fps : int_min(allowance->fps, GOVERNOR_STEADY_FPS);
}

/* The share of the link or of the machine, whichever is more, that a rung would take. */
static double strain(int rung, const struct load *load, const struct allowance *allowance)
{
    int detail = rung_detail(rung, allowance);
    return rung_fps(rung, allowance) *
           double_max(load->bytes * byte_shares[detail] / allowance->bytes_per_second,
                      load->work * work_shares[detail] / SECOND);
}

static int best_rung(const struct load *load, const struct allowance *allowance, double share)
{
    int rung = allowance->highest_detail + 1;
    while (rung > allowance->lowest_detail && strain(rung, load, allowance) > share)
        rung--;
    return rung;
}

static void drop(struct governor *governor, int rung, double rate, microseconds now)
{
    bool link_slowed = rate < SLOWED_BELOW * governor->chosen_rate;
    bool rash = !link_slowed && now - governor->climbed_at < CLIMB_TRIAL;
    if (rash && governor->climbed_at > governor->dropped_at)
        governor->caution += RASH_CLIMB_CAUTION;
    if (link_slowed &&
        (governor->rung > governor->lost_rung || now - governor->dropped_at > CLIMB_TRIAL)) {
        governor->lost_rung = governor->rung;
        governor->lost_rate = governor->chosen_rate;
    }
    governor->rung = rung;
    governor->dropped_at = now;
    governor->chosen_rate = rate;
    governor->strained_since = NEVER;
}

/* A link that is back to its old rate gets its old rung, with no room to spare asked of it. */
static int easy_rung(const struct governor *governor, const struct allowance *allowance)
{
    int easy = best_rung(&governor->peak, allowance, CLIMB_BELOW / (1 + governor->caution));
    if (allowance->bytes_per_second < RECOVERED_ABOVE * governor->lost_rate)
        return easy;
    int bearable = best_rung(&governor->usual, allowance, DROP_ABOVE);
    return int_max(easy, int_min(governor->lost_rung, bearable));
}

static void choose_rung(struct governor *governor, const struct allowance *allowance,
                        microseconds now)
{
    int rung = int_clamp(governor->rung, allowance->lowest_detail, allowance->highest_detail + 1);
    int bearable = best_rung(&governor->usual, allowance, DROP_ABOVE);
    int easy = easy_rung(governor, allowance);
    governor->rung = rung;
    if (bearable >= rung)
        governor->strained_since = NEVER;
    else if (governor->strained_since == NEVER)
        governor->strained_since = now;

    if (bearable < rung && (now - governor->strained_since >= STRAIN_PATIENCE ||
                            strain(rung, &governor->usual, allowance) > OVERWHELMED)) {
        drop(governor, bearable, allowance->bytes_per_second, now);
    } else if (easy > rung && now >= governor->dropped_at + CLIMB_WAIT) {
        governor->rung = easy;
        governor->lost_rung = easy < governor->lost_rung ? governor->lost_rung : 0;
        governor->climbed_at = now;
        governor->chosen_rate = allowance->bytes_per_second;
    }
}

static microseconds still_at(const struct governor *governor, const struct allowance *allowance)
{
    if (governor->refined || governor->rung >= allowance->highest_detail)
        return NEVER;
    return governor->moved_at + governor->refine_wait;
}

void governor_choose(struct governor *governor, const struct allowance *allowance, microseconds now)
{
    if (governor->moved_at == 0)
        governor->moved_at = now;
    choose_rung(governor, allowance, now);
    if (governor->resting && now >= still_at(governor, allowance)) {
        governor->refined = true;
        governor->refined_at = now;
    }
    governor->refined &= governor->rung < allowance->highest_detail;
    governor->detail = rung_detail(governor->refined ? DETAIL_HIGH : governor->rung, allowance);
    governor->fps = rung_fps(governor->rung, allowance);
}

static double blend(double old, double fresh, microseconds age, microseconds memory)
{
    return old + (fresh - old) * (double)age / (double)(age + memory);
}

static void learn_load(struct governor *governor, const struct frame_cost *cost, microseconds age)
{
    struct load *usual = &governor->usual, *peak = &governor->peak;
    double bytes = cost->bytes / byte_shares[governor->detail];
    /* One frame that was kept from the processor does not show a slow machine. */
    double work = double_min((double)cost->work / work_shares[governor->detail],
                             2 * usual->work + (double)SECOND / GOVERNOR_STEADY_FPS);
    usual->bytes = blend(usual->bytes, bytes, age, USUAL_MEMORY);
    usual->work = blend(usual->work, work, age, USUAL_MEMORY);
    peak->bytes = double_max(usual->bytes, blend(peak->bytes, usual->bytes, age, PEAK_MEMORY));
    peak->work = double_max(usual->work, blend(peak->work, usual->work, age, USUAL_MEMORY * 4));
    governor->caution = blend(governor->caution, 0, age, CAUTION_MEMORY);
}

void governor_note(struct governor *governor, const struct frame_cost *cost, microseconds now)
{
    /* A change of detail repaints everything, whether or not anything moved. */
    bool telling = governor->detail == governor->last_detail && !governor->refined;
    governor->resting = cost->changed_cells <= STILL_BELOW * cost->cells;
    if (telling && !governor->resting) {
        microseconds age = now - governor->noted_at;
        learn_load(governor, cost, time_min(age, USUAL_MEMORY / 2));
        governor->moved_at = now;
    }
    governor->last_detail = governor->detail;
    governor->noted_at = now;
}

bool governor_unsettle(struct governor *governor, int cells, int changed_cells, microseconds now)
{
    if (changed_cells <= MOVING_ABOVE * cells)
        return false;
    /* Slow motion can look still at a low detail and not at a high one. */
    bool brief = now - governor->refined_at < REFINE_WAIT;
    governor->refine_wait = brief ? time_min(2 * governor->refine_wait, LONGEST_WAIT) : REFINE_WAIT;
    governor->refined = governor->resting = false;
    governor->moved_at = now;
    return true;
}

microseconds governor_refine_at(const struct governor *governor, const struct allowance *allowance)
{
    bool can_climb = rung_detail(easy_rung(governor, allowance), allowance) > governor->detail;
    return time_min(still_at(governor, allowance),
                    can_climb ? governor->dropped_at + CLIMB_WAIT : NEVER);
}
