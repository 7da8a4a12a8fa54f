/* Chooses the texture, mip and light of an upright face, and fills some rows of a column with it.
 */
#pragma once

#include "render/face.h"
#include "render/scenery.h"

struct lighting {
    int light, glow;  /* on plain texels, and on those that glow */
    const ink *shade; /* from the shading */
};

/* A column of a mip in one light. Neighbouring columns of the view mostly show the same one. */
struct lit_column {
    const ink *texels;
    struct lighting lighting;
    ink colors[MIP_SIDE_LIMIT + 1]; /* the last row twice, in case rounding oversteps it */
};

/* A wall or a door. `lit` is working room, zeroed at the start of a frame. */
void walls_draw_wall(const struct scene *scene, struct scenery *scenery, const struct face *face,
                     struct rows rows, struct lit_column *lit);

/* The rise to a higher floor. */
void walls_draw_step(const struct scene *scene, struct scenery *scenery, const struct face *face,
                     struct rows rows, struct lit_column *lit);

/* The drop to a lower ceiling. */
void walls_draw_lintel(const struct scene *scene, struct scenery *scenery, const struct face *face,
                       struct rows rows, struct lit_column *lit);
