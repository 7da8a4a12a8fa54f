/* Names a far exit in the terminal's own letters; on a marked canvas, doors and switches too. */
#pragma once

#include "render/scene.h"

/* The fewest pixels, either way, in which a texture can hold a word. */
enum { LEGIBLE_TEXELS = 16 };

/* Call after the scenery: puts a plate on each such exit. */
void exit_labels_draw_plates(const struct scene *scene);

/* Call last: letters what is left uncovered of the plates. */
void exit_labels_draw_text(const struct scene *scene);
