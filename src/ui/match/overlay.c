#include "ui/match/overlay.h"

#include <stdio.h>

#include "base/util.h"
#include "render/seat_colors.h"
#include "ui/match/banner.h"
#include "ui/match/scoreboard.h"
#include "ui/match/standings.h"
#include "ui/theme.h"

/* Returns the rows that it took. */
static int draw_whose_view(const struct overlay *overlay, struct box cells, struct canvas *canvas)
{
    int seat = (int)(overlay->player - overlay->world->players);
    if (seat == overlay->lineup->own_seat)
        return 0;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Following %s ", lineup_label(overlay->lineup, seat, false).text);
    text_draw(canvas, cells, text, UI_BLACK, seat_ink(seat));
    return 1;
}

/* Each part takes its room from the one before, so that none hides another. */
static void draw_top(const struct overlay *overlay, struct canvas *canvas)
{
    struct box cells = overlay->cells;
    int rows = int_max(cells.height / 6, 1);
    cells.width -= standings_draw(overlay, canvas);
    cells.top += draw_whose_view(overlay, cells, canvas);
    cells.top += messages_draw_hint(overlay->messages, cells, canvas);
    cells.height = rows;
    ticker_draw(&overlay->lineup->news, cells, false, canvas);
}

static void draw_chat(const struct overlay *overlay, struct canvas *canvas)
{
    struct box cells = overlay->cells;
    int rows = int_max(cells.height / 6, 2);
    ticker_draw(&overlay->lineup->chat,
                (struct box){overlay->chat_left, cells.top + cells.height - 1 - rows,
                             cells.width - overlay->chat_left, rows},
                true, canvas);
}

void overlay_draw(const struct overlay *overlay, struct canvas *canvas)
{
    draw_top(overlay, canvas);
    draw_chat(overlay, canvas);
    if (overlay->world->mode == MODE_SOLO)
        return;
    int free_row = overlay->lineup->shows_scores ? scoreboard_draw(overlay, canvas) : 0;
    int last = overlay->cells.top + overlay->cells.height - 1;
    if (banner_draw(overlay, free_row, canvas) <= last && overlay->lineup->shows_scores)
        canvas_text(canvas, 0, last, overlay->link_figures, UI_INFO, UI_BLACK);
}
