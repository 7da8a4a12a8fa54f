#include "ui/backdrop.h"

#include <math.h>

#include "base/util.h"
#include "render/real.h"
#include "render/render.h"
#include "ui/theme.h"

/* Columns in the middle that the title's menu needs. */
enum { MENU_COLUMNS = 36 };

/* The height of the flames, as a share of the screen's, at `x` screen heights from the left. */
static float flame_height(float x)
{
    float tongues = 1 - fabsf(real_sine(x * 13 + 2 * real_sine(x * 5.3F)));
    return 0.2F + 0.05F * real_sine(x * 3.7F) +
           0.16F * tongues * (0.7F + 0.3F * real_sine(x * 8.9F));
}

static void draw_sentry(struct canvas *canvas, const struct picture *picture, bool on_right)
{
    int width = (canvas->columns - MENU_COLUMNS) / 2, height = canvas->rows;
    if (picture && width >= 12)
        render_picture(picture,
                       (struct box){on_right ? canvas->columns - width : 0,
                                    2 * canvas->rows - height, width, height},
                       canvas);
}

void backdrop_draw_flames(struct canvas *canvas, const struct art *art)
{
    int height = canvas->height, square = 2 * canvas->rows * canvas->division.across;
    int step = canvas->marks ? 1 : 4; /* with no hue, bright flames would hide the sentries */
    for (int x = 0; x < canvas->width; x++) {
        float top = flame_height((float)x / (float)square) * (float)height;
        for (int y = 0; y < height; y++) {
            float heat = 1 - (float)(height - 1 - y) / top;
            canvas->pixels[y * canvas->width + x] =
                heat > 0 ? INK(RAMP_FIRE, 4 + step * int_min((int)(heat * 4), 3)) : UI_BLACK;
        }
    }
    if (art) {
        draw_sentry(canvas, art_find(art, "soldier.stand"), false);
        draw_sentry(canvas, art_find(art, "heavy.stand"), true);
    }
}

static ink dimmed(ink color)
{
    return color == INK_CLEAR ? color : INK(ink_ramp(color), ink_level(color) * 2 / 3);
}

void backdrop_dim(struct canvas *canvas, int rows)
{
    for (int index = 0; index < rows * canvas->division.down * canvas->width; index++)
        canvas->pixels[index] = dimmed(canvas->pixels[index]);
    for (int index = 0; index < rows * canvas->columns; index++) {
        struct letter *letter = &canvas->letters[index];
        letter->fore = dimmed(letter->fore);
        letter->back = dimmed(letter->back);
    }
}
