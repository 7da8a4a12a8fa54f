/* How the floors of the descent look. */
#pragma once

#include "content/maze/layout.h"

/* They come round again as `turn` grows. */
const struct maze_theme *descent_theme(int turn);
