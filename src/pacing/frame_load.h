/* Learns what frames in motion cost, and foretells it for other details. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { LOAD_DETAILS = 12 /* counted from 0 */ };

struct frame_cost {
    int bytes;
    microseconds work; /* of the processor, to draw and encode it */
    int cells, changed_cells;
};

struct frame_load {
    int detail;                       /* that the figures are for */
    double last_bytes;                /* 0 unless the view has moved ever since */
    double recent_bytes, usual_bytes; /* over a glance, and over a full turn */
    double work;
    microseconds known_for;     /* how much motion `usual_bytes` rests on */
    double steps[LOAD_DETAILS]; /* each detail's bytes, over those of the one below */
};

/* With a guess for a screen of so many cells. The top detail adds only 24-bit colour. */
struct frame_load frame_load_start(int cells, bool full_color);

/* Takes in a frame that stands for `duration` of motion. */
void frame_load_learn(struct frame_load *load, int detail, const struct frame_cost *cost,
                      microseconds duration);

/* What to multiply the bytes by, for another detail. */
double frame_load_byte_factor(const struct frame_load *load, int detail);

/* How long the processor would take over a frame in some detail. */
double frame_load_work_seconds(const struct frame_load *load, int detail);
