/* All that a match lays over the view. */
#pragma once

#include "ui/match/lineup.h"
#include "ui/messages.h"

struct overlay {
    const struct lineup *lineup;
    const struct world *world;
    const struct player *player; /* in view */
    const struct messages *messages;
    const struct bindings *bindings;
    struct box cells;
    bool digits;              /* as for lineup_label */
    int chat_left;            /* the column beside the map */
    const char *link_figures; /* they go with the scoreboard, if it and the banner leave a row */
};

void overlay_draw(const struct overlay *overlay, struct canvas *canvas);
