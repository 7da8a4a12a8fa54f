/* An exit too far off to spell its name in pixels spells it in the terminal's own letters. */
#pragma once

#include "render/scene.h"

/* The fewest pixels, either way, in which a texture can hold a word. */
enum { SIGN_TEXELS = 16 };

/* Call after the scenery: puts a plate on each such exit. */
void signs_mount(const struct scene *scene);

/* Call last: letters what is left uncovered of the plates. */
void signs_letter(const struct scene *scene);
