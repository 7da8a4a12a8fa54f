#include "ui/digits.h"

#include <assert.h>
#include <stdio.h>

enum { GLYPH_WIDTH = DIGIT_COLUMNS - 1, GLYPH_HEIGHT = 2 * DIGIT_ROWS - 1 };

static const char *const font[GLYPH_HEIGHT] = {
    " ###   ##   ####  ####  ## ## #####  ###  #####  ###   ###  ",
    "## ## ###      ##    ## ## ## ##    ##       ## ## ## ## ## ",
    "## ##  ##    ###   ###  ##### ####  ####    ##   ###   #### ",
    "## ##  ##   ##       ##    ##    ## ## ##  ##   ## ##    ## ",
    " ###  ####  ##### ####     ## ####   ###   ##    ###   ###  ",
};

static void draw_digit(struct canvas *canvas, int column, int row, int digit, ink color)
{
    for (int y = 0; y < GLYPH_HEIGHT; y++)
        for (int x = 0; x < GLYPH_WIDTH; x++)
            if (font[y][digit * DIGIT_COLUMNS + x] != ' ')
                canvas_fill(canvas, (struct box){column + x, 2 * row + y + 1, 1, 1}, color);
}

void digits_draw(struct canvas *canvas, struct box cells, int number, ink color)
{
    assert(number >= 0);
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    for (int place = 0; text[place] && (place + 1) * DIGIT_COLUMNS <= cells.width; place++)
        draw_digit(canvas, cells.left + place * DIGIT_COLUMNS, cells.top, text[place] - '0', color);
}
