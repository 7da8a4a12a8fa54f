/* Makes one frame: has the source draw at a quality that fits, and queues it for the terminal. */
#pragma once

#include "pacing/governor.h"
#include "pacing/link.h"
#include "tty/converter_choice.h"
#include "tty/device.h"
#include "tty/display.h"
#include "tty/frame_counter.h"
#include "tty/multiplexer.h"
#include "tty/painter_choice.h"

struct presenter {
    const struct frame_source *source;
    struct device *device;
    struct link *link;
    struct painter_choice choice;
    struct multiplexer multiplexer;
    bool logged_in_remotely;
    bool compressed; /* on its way, which undoes any gain from the order of painting */
    struct grid grid;
    struct canvas canvas;
    struct converter_choice cells;
    struct governor governor;
    struct frame_facts facts;
    bool invalid; /* what the terminal shows, and its size, are not known; may be set at any time */
    struct frame_counter counter;
};

bool presenter_open(struct presenter *presenter, const struct frame_source *source,
                    struct device *device, struct link *link, struct problem *problem);
void presenter_close(struct presenter *presenter);

/* Queues nothing if the frame is the same as the last. */
void presenter_show(struct presenter *presenter, const struct frame_request *request, bool bell);

/* When the picture is worth drawing again though nothing has changed; or NEVER. */
microseconds presenter_refine_at(const struct presenter *presenter, const struct display *display);
