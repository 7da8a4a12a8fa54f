#include "pacing/governor.h"

#include <assert.h>

#include "base/util.h"

/* What a frame in motion costs at each detail, against the highest. */
static const double byte_shares[GOVERNOR_DETAILS] = {0.16, 0.23, 0.42, 0.48, 0.73, 1};
static const double work_shares[GOVERNOR_DETAILS] = {0.5, 0.58, 0.66, 0.76, 0.88, 1};

#define GUESSED_CELL_BYTES 2.0
/* Shares of the link or the machine. The gap between them keeps the choice from flapping. */
#define DROP_ABOVE 1.0
#define CLIMB_BELOW 0.8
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
    struct frame_load guess = {.bytes = GUESSED_CELL_BYTES * cells};
    return (struct governor){.fps = GOVERNOR_STEADY_FPS,
                             .last_detail = -1,
                             .usual = guess,
                             .peak = guess,
                             .strained_since = NEVER,
                             .refine_wait = REFINE_WAIT};
}

static int quality_detail(int quality, const struct governor_limits *limits)
{
    return int_clamp(quality, limits->lowest_detail, limits->highest_detail);
}

static int quality_fps(int quality, const struct governor_limits *limits)
{
    bool top = quality > limits->highest_detail;
    return top ? limits->fps : int_min(limits->fps, GOVERNOR_STEADY_FPS);
}

/* The share of the link or of the machine, whichever is more, that a quality would take. */
static double strain(int quality, const struct frame_load *load,
                     const struct governor_limits *limits)
{
    int detail = quality_detail(quality, limits);
    return quality_fps(quality, limits) *
           double_max(load->bytes * byte_shares[detail] / limits->bytes_per_second,
                      load->work * work_shares[detail] / SECOND);
}

static int best_quality(const struct frame_load *load, const struct governor_limits *limits,
                        double share)
{
    int quality = limits->highest_detail + 1;
    while (quality > limits->lowest_detail && strain(quality, load, limits) > share)
        quality--;
    return quality;
}

static void drop(struct governor *governor, int quality, double rate, microseconds now)
{
    bool link_slowed = rate < SLOWED_BELOW * governor->chosen_rate;
    bool rash = !link_slowed && now - governor->climbed_at < CLIMB_TRIAL;
    if (rash && governor->climbed_at > governor->dropped_at)
        governor->caution += RASH_CLIMB_CAUTION;
    if (link_slowed &&
        (governor->quality > governor->lost_quality || now - governor->dropped_at > CLIMB_TRIAL)) {
        governor->lost_quality = governor->quality;
        governor->lost_rate = governor->chosen_rate;
    }
    governor->quality = quality;
    governor->dropped_at = now;
    governor->chosen_rate = rate;
    governor->strained_since = NEVER;
}

/* A link that is back to its old rate gets its old quality, with no room to spare asked of it. */
static int easy_quality(const struct governor *governor, const struct governor_limits *limits)
{
    int easy = best_quality(&governor->peak, limits, CLIMB_BELOW / (1 + governor->caution));
    if (limits->bytes_per_second < RECOVERED_ABOVE * governor->lost_rate)
        return easy;
    int bearable = best_quality(&governor->usual, limits, DROP_ABOVE);
    return int_max(easy, int_min(governor->lost_quality, bearable));
}

static void choose_quality(struct governor *governor, const struct governor_limits *limits,
                           microseconds now)
{
    int quality = int_clamp(governor->quality, limits->lowest_detail, limits->highest_detail + 1);
    int bearable = best_quality(&governor->usual, limits, DROP_ABOVE);
    int easy = easy_quality(governor, limits);
    governor->quality = quality;
    if (bearable >= quality)
        governor->strained_since = NEVER;
    else if (governor->strained_since == NEVER)
        governor->strained_since = now;

    if (bearable < quality && (now - governor->strained_since >= STRAIN_PATIENCE ||
                               strain(quality, &governor->usual, limits) > OVERWHELMED)) {
        drop(governor, bearable, limits->bytes_per_second, now);
    } else if (easy > quality && now >= governor->dropped_at + CLIMB_WAIT) {
        governor->quality = easy;
        governor->lost_quality = easy < governor->lost_quality ? governor->lost_quality : 0;
        governor->climbed_at = now;
        governor->chosen_rate = limits->bytes_per_second;
    }
}

static microseconds still_at(const struct governor *governor, const struct governor_limits *limits)
{
    if (governor->refined || governor->quality >= limits->highest_detail)
        return NEVER;
    return governor->moved_at + governor->refine_wait;
}

void governor_choose(struct governor *governor, const struct governor_limits *limits,
                     microseconds now)
{
    assert(limits->lowest_detail >= 0 && limits->lowest_detail <= limits->highest_detail);
    assert(limits->highest_detail < GOVERNOR_DETAILS && limits->fps > 0);
    if (governor->moved_at == 0)
        governor->moved_at = now;
    choose_quality(governor, limits, now);
    if (governor->resting && now >= still_at(governor, limits)) {
        governor->refined = true;
        governor->refined_at = now;
    }
    governor->refined &= governor->quality < limits->highest_detail;
    governor->detail =
        quality_detail(governor->refined ? limits->highest_detail : governor->quality, limits);
    governor->fps = quality_fps(governor->quality, limits);
}

static double blend(double old, double fresh, microseconds age, microseconds memory)
{
    return old + (fresh - old) * (double)age / (double)(age + memory);
}

static void learn_load(struct governor *governor, const struct frame_cost *cost, microseconds age)
{
    struct frame_load *usual = &governor->usual, *peak = &governor->peak;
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

microseconds governor_refine_at(const struct governor *governor,
                                const struct governor_limits *limits)
{
    bool can_climb = quality_detail(easy_quality(governor, limits), limits) > governor->detail;
    return time_min(still_at(governor, limits),
                    can_climb ? governor->dropped_at + CLIMB_WAIT : NEVER);
}
