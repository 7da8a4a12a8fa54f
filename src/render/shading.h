/*
 * A terminal with few colours may show two lights alike, which would hide corners and distance.
 * These tables move the inks of walls until it does not.
 */
#pragma once

#include <stdbool.h>

#include "content/art/palette.h"

/* What a lit ink becomes on each face. North and south faces get less light. */
struct face_inks {
    ink east_west[INK_COUNT], north_south[INK_COUNT];
};

struct shading {
    enum colors colors;
    struct face_inks walls;
    struct face_inks usables; /* which keep their hue in the dark, as sprites do */
    struct rgb shown[INK_COUNT];
};

/* With COLORS_AUTO, for no terminal in particular. */
void shading_fill(struct shading *shading, const struct palette *palette, enum colors colors);

bool shading_tells_apart(const struct shading *shading, ink first, ink second);
