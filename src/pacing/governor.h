/*
 * Chooses the detail and the frame rate that the link and the machine can carry. Short of either,
 * it goes to 30 frames a second and then down the details. It has no clock and does no I/O.
 */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { GOVERNOR_STEADY_FPS = 30, GOVERNOR_DETAILS = 6 /* counted from 0 */ };

/* What there is to spend, and what the player allows. */
struct governor_limits {
    double bytes_per_second;
    int fps;
    int lowest_detail, highest_detail;
};

struct frame_cost {
    int bytes;
    microseconds work; /* to draw and encode it */
    int cells, changed_cells;
};

/* The cost of a frame in motion, scaled to full detail. */
struct frame_load {
    double bytes, work;
};

struct governor {
    int detail, fps; /* for the next frame */
    bool refined;    /* the view is still, so `detail` is more than motion could afford */

    int quality; /* a detail at the steady rate; or, one above them, the best at the full rate */
    int last_detail; /* of the frame before */
    bool resting;    /* the frame before changed next to nothing */
    struct frame_load usual, peak;
    microseconds noted_at, strained_since, climbed_at, dropped_at;
    double chosen_rate; /* of the link, when the quality was chosen */
    double caution;     /* climbs that failed ask for more room next time */
    int lost_quality;   /* given up because the link slowed from `lost_rate` */
    double lost_rate;
    microseconds moved_at, refined_at, refine_wait;
};

/* Starts at the bottom, with a guess at the cost of a screen of so many cells. */
struct governor governor_start(int cells);

/* Sets `detail`, `fps` and `refined`. */
void governor_choose(struct governor *governor, const struct governor_limits *limits,
                     microseconds now);

/* Call for each frame that was drawn as chosen, even if it changed nothing. */
void governor_note(struct governor *governor, const struct frame_cost *cost, microseconds now);

/* Whether a frame that changes so many cells ends a still view. If so, choose again. */
bool governor_unsettle(struct governor *governor, int cells, int changed_cells, microseconds now);

/* When a view that stays still is to be drawn again in full detail; or NEVER. */
microseconds governor_refine_at(const struct governor *governor,
                                const struct governor_limits *limits);
