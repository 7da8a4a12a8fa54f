/*
 * North and south faces get less light. A terminal with few colours may show both lights alike,
 * which would hide every corner, so the two faces are moved apart until it does not.
 */
#pragma once

#include "content/art/palette.h"

struct shading {
    enum colors colors;
    ink east_west[INK_COUNT], north_south[INK_COUNT]; /* what a lit ink becomes on each face */
};

/* With COLORS_AUTO, for no terminal in particular. */
void shading_fill(struct shading *shading, const struct palette *palette, enum colors colors);
