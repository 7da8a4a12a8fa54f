/*
 * Chooses the detail and the frame rate that the link and the machine can carry. Short of either,
 * it goes to 30 frames a second and then down the details. What a slow link has left over between
 * two details goes on more frames. It has no clock and does no I/O.
 */
#pragma once

#include <stdbool.h>

#include "pacing/frame_load.h"

enum { GOVERNOR_STEADY_FPS = 30 };

/* What there is to spend, and what the player allows. */
struct governor_limits {
    double bytes_per_second;
    int fps;      /* with room for everything */
    int most_fps; /* with room that detail cannot use; 0 leaves such room empty */
    int lowest_detail, highest_detail;
};

struct governor {
    int detail, fps; /* for the next frame */
    bool refined;    /* the view is still, so `detail` is more than motion could afford */

    int quality; /* a detail at the steady rate; or, one above them, the best at the full rate */
    int last_detail; /* of the frame before */
    bool resting;    /* the frame before changed next to nothing */
    bool hurried;    /* `fps` is more than the quality asks for */
    bool full_color; /* the top detail is in 24 bits, which only a link with room to spare gets */
    struct frame_load load;
    double backlog; /* microseconds by which the link has fallen behind the frames of late */
    microseconds noted_at, chosen_at, climbed_at, dropped_at;
    double caution; /* the further share of the link that a climb must leave, since one failed */
    microseconds moved_at, refined_at, refine_wait;
};

/* Starts at the bottom, with a guess at the cost of a screen of so many cells. */
struct governor governor_start(int cells, bool full_color);

/* Sets `detail`, `fps` and `refined`. */
void governor_choose(struct governor *governor, const struct governor_limits *limits,
                     microseconds now);

/* Call for each frame that was drawn as chosen, even if it changed nothing. */
void governor_note(struct governor *governor, const struct frame_cost *cost, microseconds now);

/* Whether a frame that changes so many cells ends a still view. If so, choose again. */
bool governor_unsettle(struct governor *governor, int cells, int changed_cells, microseconds now);

/* When a view that stays still is to be drawn again in more detail; or NEVER. */
microseconds governor_refine_at(const struct governor *governor,
                                const struct governor_limits *limits);
