/* What is drawn on scenery by rule, not from a picture, so that it can be read at any detail. */
#pragma once

#include "render/face.h"

/* Whether one storey of the face takes most of the view's height. */
bool trim_fills_view(const struct scene *scene, const struct face *face);

/*
 * A plain wall that fills the view shows no motion, and turning before it would look like a stalled
 * link. A row of dashes just below the eye of one who stands on `floor` shows it for few bytes.
 */
void trim_draw_dashes(const struct scene *scene, const struct face *face, struct rows rows,
                      float floor);

/* The crack that gives a secret away. */
void trim_draw_tell(const struct scene *scene, const struct face *face, struct rows rows);

/*
 * The pale edge of a step or a drop, whose higher tile is `upper`. A lift's is yellow. Over a
 * hazard it has the hazard's colour, since from afar the bank hides the pool.
 */
void trim_draw_lip(const struct scene *scene, const struct face *face, struct rows rows,
                   const struct tile *upper);

/* Once all scenery is drawn: a dark line behind each lip that would be lost on what is past it. */
void trim_outline_lips(const struct scene *scene);
