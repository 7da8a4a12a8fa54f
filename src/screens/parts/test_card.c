#include "screens/parts/test_card.h"

#include "base/util.h"
#include "render/render.h"
#include "ui/theme.h"

/* Three bands, each from dark to bright. */
static ink wall_at(const struct canvas *canvas, int x, int y)
{
    static const enum ramp walls[] = {RAMP_STEEL, RAMP_BRICK, RAMP_STONE};
    return INK(walls[y * COUNT(walls) / canvas->height], 4 + 20 * x / canvas->width);
}

/* Within the ellipse that nearly fills the canvas. */
static bool is_inside(const struct canvas *canvas, int x, int y)
{
    float across = (float)(2 * x + 1) / (float)canvas->width - 1;
    float down = (float)(2 * y + 1) / (float)canvas->height - 1;
    return across * across + down * down < 0.95F;
}

/* One pixel thick, so a glyph that the font lacks leaves a gap. */
static bool is_on_ring(const struct canvas *canvas, int x, int y)
{
    return is_inside(canvas, x, y) &&
           !(is_inside(canvas, x - 1, y) && is_inside(canvas, x + 1, y) &&
             is_inside(canvas, x, y - 1) && is_inside(canvas, x, y + 1));
}

void test_card_draw(struct canvas *canvas, const struct art *art)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas->pixels[y * canvas->width + x] =
                is_on_ring(canvas, x, y) ? UI_BRIGHT : wall_at(canvas, x, y);
    const struct picture *enemy = art_find(art, "guard.stand");
    int margin = canvas->rows / 3;
    if (enemy)
        render_picture(enemy, (struct box){0, margin, canvas->columns, 2 * (canvas->rows - margin)},
                       canvas);
}
