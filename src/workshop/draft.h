/* The level being made: its latest save, and the one that is on show. */
#pragma once

#include <time.h>

#include "content/level/check.h"
#include "workshop/edited_file.h"

/* Large: make it with memory_new. */
struct draft {
    struct edited_file file;
    time_t read_at;
    struct level_report report; /* on the latest save */
    bool has_shown;
    bool has_been_good; /* until then, any save that can be drawn is shown */
    bool is_behind;     /* the latest save is not the one on show */
    struct level_layout layout;
    struct level shown, latest;
};

void draft_free(struct draft *draft);

/* Checks the file as it was last read. True if it is now on show. */
bool draft_check(struct draft *draft, const struct art *art);

/* Puts the latest save on show, faults and all. False if it cannot be drawn. */
bool draft_show_latest(struct draft *draft);

/* Finds the tile on show that a place in the text stands for. */
bool draft_tile_at(const struct draft *draft, struct text_place place, struct point *middle);
