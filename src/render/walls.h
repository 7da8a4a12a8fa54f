/*
 * Chooses the texture, mip and light of an upright face, and fills some rows of a column with it.
 */
#pragma once

#include "render/hanging.h"
#include "render/scenery.h"

/* A wall or a door. */
void walls_draw_wall(const struct scene *scene, struct scenery *scenery, const struct face *face,
                     struct rows rows, struct lit_column *lit);

/* The rise to a higher floor. */
void walls_draw_step(const struct scene *scene, struct scenery *scenery, const struct face *face,
                     struct rows rows, struct lit_column *lit);

/* The drop to a lower ceiling. */
void walls_draw_lintel(const struct scene *scene, struct scenery *scenery, const struct face *face,
                       struct rows rows, struct lit_column *lit);
