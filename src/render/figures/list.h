/* The figures of one frame. */
#pragma once

#include "render/view.h"

struct shown_figure {
    struct player_figure figure;
    int wound_ticks; /* since they were last hit; see particles_wound_ticks */
    /* Once it has been drawn: its pixels, and how far off it is. Until then, zero. */
    struct box box;
    float depth;
};

struct figure_list {
    int count;
    struct shown_figure items[FIGURE_LIMIT];
};

struct particles;

/* Everyone on the field but the viewer, and then the view's own figures. */
void figure_list_fill(struct figure_list *list, const struct world *world, const struct view *view,
                      const struct particles *particles);
