#include "ui/power_bars.h"

#include "base/util.h"
#include "game/power.h"
#include "render/powers.h"
#include "ui/theme.h"

enum { BLINK_TICKS = TICKS_PER_SECOND / 4 };

/* A fading power's bars blink; with reduced flashing they turn pale and stay so. */
static ink color_of(const struct world *world, const struct view *view, enum power power)
{
    bool blink = view->player->power_ticks[power] / BLINK_TICKS % 2;
    bool warning = power_is_fading(world, view->player, power) && (blink || view->reduced_flashing);
    return warning ? UI_TEXT : power_ink(power);
}

void power_bars_draw(const struct world *world, const struct view *view, struct canvas *canvas)
{
    struct box cells = view->cells;
    int width = int_max(cells.width / 80, 1), inset = 0;
    for (enum power power = 0; power < POWER_COUNT; power++) {
        int left = view->player->power_ticks[power];
        if (left == 0)
            continue;
        int rows =
            int_min(cells.height * left / world->tuning->powers[power].ticks + 1, cells.height);
        int top = cells.top + (cells.height - rows) / 2;
        ink color = color_of(world, view, power);
        for (int end = inset + width; inset < end; inset++) {
            for (int row = top; row < top + rows; row++) {
                canvas_letter(canvas, cells.left + inset, row, power_letter(power), UI_BLACK,
                              color);
                canvas_letter(canvas, cells.left + cells.width - 1 - inset, row,
                              power_letter(power), UI_BLACK, color);
            }
        }
    }
}
