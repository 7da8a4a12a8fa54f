/* What the playfield shows of a race. */
#pragma once

#include "render/figures/figure.h"
#include "ui/text.h"

struct ghost_view {
    struct player_figure figure; /* its world is NULL once the ghost has gone */
    struct phrase gap;           /* for the HUD */
    ink gap_color;
};
