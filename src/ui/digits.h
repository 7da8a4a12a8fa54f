/* Numbers in pixels, three rows high. */
#pragma once

#include "render/canvas.h"

enum { DIGIT_COLUMNS = 6, DIGIT_ROWS = 3 };

/* From the left of `cells`, with as many digits as it has room for. `number` is not negative. */
void digits_draw(struct canvas *canvas, struct box cells, int number, ink color);
