/* Gives the parts of a scene their marks. Each of these does nothing on a canvas that has none. */
#pragma once

#include "render/face.h"

/* First of all: whatever no later pass marks is floor or ceiling. */
void marking_begin(const struct scene *scene);

/* Each for some rows of a face's column: any plain face; a door, switch or exit; a floor's edge. */
void marking_wall(const struct scene *scene, const struct face *face, struct rows rows);
void marking_usable(const struct scene *scene, const struct face *face, struct rows rows);
void marking_lip(const struct scene *scene, const struct face *face, struct rows rows);

/* After the walls: dots on the floor, which show distance and motion. */
void marking_floor(const struct scene *scene);

pixel_mark mark_of_actor(const struct actor *actor);
