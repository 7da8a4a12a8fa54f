#include "ui/match/podium.h"

#include "game/match/query.h"
#include "render/render.h"
#include "render/seat_colors.h"
#include "ui/text.h"
#include "ui/theme.h"

enum { STEPS = 3, STEP_COLUMNS = 20, LEAST_FIGURE_ROWS = 4 };

static void draw_step(const struct lineup *lineup, const struct world *world, int seat,
                      struct box step, struct canvas *canvas)
{
    ink color = seat_ink(seat);
    for (int row = step.top; row < step.top + step.height; row++)
        for (int column = step.left; column < step.left + step.width; column++)
            canvas_letter(canvas, column, row, ' ', UI_BLACK, color);
    text_draw_centred(canvas, step, lineup_name(lineup, seat), UI_BLACK, color);
    step.top++;
    if (step.height > 1)
        text_draw_centred(canvas, step, text_place(player_place(world, &world->players[seat])).text,
                          UI_BLACK, color);
}

void podium_draw(const struct lineup *lineup, const struct world *world, const struct art *art,
                 struct box cells, struct canvas *canvas)
{
    static const int from_the_left[STEPS] = {1, 0, 2};
    int seats[WORLD_PLAYER_LIMIT], count = lineup_rank(world, seats);
    int width = int_min(cells.width / STEPS, STEP_COLUMNS), figure_rows = cells.height - STEPS;
    for (int index = 0; index < int_min(count, STEPS) && figure_rows >= 0; index++) {
        int seat = seats[index], height = STEPS + 1 - player_place(world, &world->players[seat]);
        struct box step = {cells.left + (cells.width - STEPS * width) / 2 +
                               from_the_left[index] * width,
                           cells.top + cells.height - height, width - 1, height};
        draw_step(lineup, world, seat, step, canvas);
        if (figure_rows >= LEAST_FIGURE_ROWS)
            render_player(
                art, seat,
                (struct box){step.left, 2 * (step.top - figure_rows), step.width, 2 * figure_rows},
                canvas);
    }
}
