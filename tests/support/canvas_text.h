/* Reading back the letters that have been drawn on a canvas. */
#pragma once

#include <string.h>

#include "base/utf8.h"
#include "render/canvas.h"

static inline bool canvas_shows(const struct canvas *canvas, const char *wanted)
{
    for (int row = 0; row < canvas->rows; row++) {
        char line[1024], *end = line;
        for (int column = 0; column < canvas->columns; column++) {
            uint32_t code = canvas->letters[row * canvas->columns + column].code;
            if (code != LETTER_CONTINUED)
                end += utf8_put(code == LETTER_NONE ? ' ' : code, end);
        }
        if (strstr(line, wanted))
            return true;
    }
    return false;
}
