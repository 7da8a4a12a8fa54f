/* Counts the frames and bytes that are sent, second by second, for the link statistics. */
#pragma once

#include "tty/display.h"

struct frame_counter {
    microseconds since;
    int frames, bytes;
};

/* A frame of no bytes is not counted. Once a second, this sets the rates in `facts`. */
void frame_counter_add(struct frame_counter *counter, int bytes, microseconds now,
                       struct frame_facts *facts);
