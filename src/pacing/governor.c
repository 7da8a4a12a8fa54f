#include "pacing/governor.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"

/* Shares of the link or the machine. The gaps below a whole one keep the choice from flapping. */
#define USUAL_ROOM 0.9  /* for the usual view, after a climb */
#define AMPLE_ROOM 0.7  /* the same, for 24-bit colour and the full frame rate */
#define SPARE_ROOM 0.95 /* for the present view, at more than the steady rate */
#define OVERWHELMED 2.0
#define RASH_CLIMB_CAUTION 0.08
#define MOST_CAUTION 0.2
/* Shares of the cells that change in a frame. */
#define STILL_BELOW 0.02
#define MOVING_ABOVE 0.12

/* Frames may be skipped for so long before a step of detail goes: longer for a passing view. */
#define BACKLOG_LIMIT (70 * MILLISECOND)
#define PASSING_BACKLOG_LIMIT (250 * MILLISECOND)
#define STEADY_FRAME (SECOND / GOVERNOR_STEADY_FPS)
#define LONGEST_FRAME (100 * MILLISECOND)
#define CLIMB_WAIT (700 * MILLISECOND)
#define CLIMB_TRIAL (4 * SECOND) /* a drop this soon shows that a climb was rash */
#define CAUTION_MEMORY (60 * SECOND)
#define REFINE_WAIT (500 * MILLISECOND)
#define LONGEST_WAIT (8 * SECOND)

enum { LEAP = 3 /* steps of quality */ };

struct governor governor_start(int cells, bool full_color)
{
    return (struct governor){.fps = GOVERNOR_STEADY_FPS,
                             .last_detail = -1,
                             .full_color = full_color,
                             .load = frame_load_start(cells, full_color),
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
static double strain(const struct frame_load *load, double bytes, int quality,
                     const struct governor_limits *limits)
{
    int detail = quality_detail(quality, limits);
    return quality_fps(quality, limits) *
           double_max(bytes * frame_load_byte_factor(load, detail) / limits->bytes_per_second,
                      frame_load_work_seconds(load, detail));
}

/* The best detail that does not ask for room to spare. */
static int plain_detail(const struct governor *governor, const struct governor_limits *limits)
{
    return quality_detail(LOAD_DETAILS - 1 - governor->full_color, limits);
}

static int best_quality(const struct governor *governor, double bytes, double share,
                        const struct governor_limits *limits)
{
    int quality = limits->highest_detail + 1;
    for (; quality > limits->lowest_detail; quality--) {
        double room = quality > plain_detail(governor, limits) ? AMPLE_ROOM : share;
        if (strain(&governor->load, bytes, quality, limits) <= room)
            break;
    }
    return quality;
}

static int easy_quality(const struct governor *governor, const struct governor_limits *limits)
{
    return int_min(
        best_quality(governor, governor->load.usual_bytes, USUAL_ROOM - governor->caution, limits),
        best_quality(governor, governor->load.recent_bytes, 1, limits));
}

static void move_to(struct governor *governor, int quality, microseconds now)
{
    if (quality > governor->quality)
        governor->climbed_at = now;
    else
        governor->dropped_at = now;
    /* After a leap, it is another link or another place than the one where climbs failed. */
    if (abs(quality - governor->quality) >= LEAP)
        governor->caution = 0;
    governor->quality = quality;
    governor->backlog = 0;
}

/* A quality that could not be held is not tried again until there is more room for it. */
static void grow_cautious(struct governor *governor, const struct governor_limits *limits)
{
    const struct frame_load *load = &governor->load;
    double failed = strain(load, load->usual_bytes, governor->quality, limits);
    double caution = double_max(USUAL_ROOM - failed, governor->caution) + RASH_CLIMB_CAUTION;
    governor->caution = double_min(caution, MOST_CAUTION);
}

static void choose_quality(struct governor *governor, const struct governor_limits *limits,
                           microseconds now)
{
    const struct frame_load *load = &governor->load;
    int quality = int_clamp(governor->quality, limits->lowest_detail, limits->highest_detail + 1);
    double taken = strain(load, load->recent_bytes, quality, limits);
    double passed = (double)time_min(now - governor->chosen_at, LONGEST_FRAME);
    governor->quality = quality;
    governor->chosen_at = now;
    governor->backlog = double_max(governor->backlog + (taken - 1) * passed, 0);
    governor->caution -= governor->caution * passed / CAUTION_MEMORY;

    int bearable = best_quality(governor, load->recent_bytes, 1, limits);
    int easy = easy_quality(governor, limits);
    bool passing = strain(load, load->usual_bytes, quality, limits) <= 1;
    double patience = passing ? PASSING_BACKLOG_LIMIT : BACKLOG_LIMIT;
    if (bearable < quality && taken > OVERWHELMED && !passing) {
        move_to(governor, bearable, now);
    } else if (bearable < quality && governor->backlog > patience) {
        if (now < governor->climbed_at + CLIMB_TRIAL)
            grow_cautious(governor, limits);
        move_to(governor, quality - 1, now);
    } else if (easy > quality && now >= governor->dropped_at + CLIMB_WAIT) {
        move_to(governor, easy, now);
    }
}

static microseconds still_at(const struct governor *governor, const struct governor_limits *limits)
{
    if (governor->refined || governor->quality >= plain_detail(governor, limits))
        return NEVER;
    return governor->moved_at + governor->refine_wait;
}

/* Room on the link that is too little for the next detail goes on more frames, view by view. */
static int spare_fps(const struct governor *governor, const struct governor_limits *limits)
{
    const struct frame_load *load = &governor->load;
    double wire_seconds = load->recent_bytes * frame_load_byte_factor(load, governor->detail) /
                          limits->bytes_per_second;
    if (governor->detail >= plain_detail(governor, limits) || governor->resting ||
        wire_seconds <= 2 * frame_load_work_seconds(load, governor->detail))
        return 0;
    return (int)double_min(SPARE_ROOM / wire_seconds, limits->most_fps);
}

void governor_choose(struct governor *governor, const struct governor_limits *limits,
                     microseconds now)
{
    assert(limits->lowest_detail >= 0 && limits->lowest_detail <= limits->highest_detail);
    assert(limits->highest_detail < LOAD_DETAILS && limits->fps > 0);
    if (governor->moved_at == 0)
        governor->moved_at = now;
    choose_quality(governor, limits, now);
    if (governor->resting && now >= still_at(governor, limits)) {
        governor->refined = true;
        governor->refined_at = now;
    }
    governor->refined &= governor->quality < plain_detail(governor, limits);
    governor->detail = governor->refined ? plain_detail(governor, limits)
                                         : quality_detail(governor->quality, limits);
    int fps = quality_fps(governor->quality, limits);
    governor->fps = int_max(fps, spare_fps(governor, limits));
    governor->hurried = governor->fps > fps;
}

/* A frame that comes early has less to change, and is counted as if it had come on time. */
static void learn(struct governor *governor, struct frame_cost cost, microseconds duration)
{
    if (governor->hurried && duration < STEADY_FRAME)
        cost.bytes += (int)(cost.bytes * (STEADY_FRAME - duration) / (2 * STEADY_FRAME));
    frame_load_learn(&governor->load, governor->detail, &cost, duration);
}

void governor_note(struct governor *governor, const struct frame_cost *cost, microseconds now)
{
    /* A change of detail repaints everything, whether or not anything moved. */
    bool telling = governor->detail == governor->last_detail && !governor->refined;
    governor->resting = cost->changed_cells <= STILL_BELOW * cost->cells;
    if (telling && !governor->resting) {
        learn(governor, *cost, time_min(now - governor->noted_at, LONGEST_FRAME));
        governor->moved_at = now;
    } else if (governor->resting) {
        governor->load.last_bytes = 0;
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
