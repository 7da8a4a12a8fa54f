#include "ui/hud_line.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "render/powers.h"
#include "ui/theme.h"

/* On its own colour, at the right of `line`, which is left with what remains. */
static void draw_badge(struct canvas *canvas, struct box *line, const char *text, ink color)
{
    line->width -= utf8_width(text) + 1;
    canvas_text(canvas, line->left + line->width + 1, line->top, text, UI_BLACK, color);
}

static void draw_keys(const struct player *player, struct box *line, struct canvas *canvas)
{
    for (enum lock lock = LOCK_COUNT - 1; lock > LOCK_NONE; lock--) {
        const char text[] = {' ', text_title(lock_names[lock]).text[0], ' ', '\0'};
        if (player->keys & (1 << lock))
            draw_badge(canvas, line, text, theme_lock(lock));
    }
}

/* As wide as the usual gap, so that the line does not shift as that changes. */
static void draw_gap(const struct ghost_view *ghost, struct box *line, struct canvas *canvas)
{
    enum { USUAL_WIDTH = sizeof "10.0 s behind" - 1 };
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %*s ", USUAL_WIDTH, ghost->gap.text);
    draw_badge(canvas, line, text, ghost->gap_color);
}

static void draw_powers(const struct player *player, struct box *line, struct canvas *canvas)
{
    for (enum power power = 0; power < POWER_COUNT; power++) {
        if (player->power_ticks[power] == 0)
            continue;
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, " %s %2d ", text_title(kind_names[power_pickups[power]]).text,
                 text_seconds(player->power_ticks[power]));
        draw_badge(canvas, line, text, power_ink(power));
    }
}

/* At the right of `line`: whole if it fits, or else as far as its number, or else not at all. */
static void draw_place(const char *place, struct box line, struct canvas *canvas)
{
    int width = utf8_width(place);
    const char *colon = strchr(place, ':');
    if (width > line.width && colon)
        width = (int)(colon - place);
    if (width <= line.width)
        text_draw(canvas, (struct box){line.left + line.width - width, line.top, width, 1}, place,
                  UI_QUIET, UI_PANEL);
}

void hud_line_draw(const struct hud *hud, struct canvas *canvas)
{
    struct box line = {1, canvas->rows - 1, canvas->columns - 2, 1};
    if (hud->ghost)
        draw_gap(hud->ghost, &line, canvas);
    draw_keys(hud->player, &line, canvas);
    draw_powers(hud->player, &line, canvas);
    bool speaking = hud->message->ticks_left > 0;
    int left = 2 + text_draw(canvas, line, speaking ? hud->message->text : hud->idle_text,
                             speaking ? hud->message->color : UI_QUIET, UI_PANEL);
    draw_place(hud->place, (struct box){left, line.top, line.left + line.width - left, 1}, canvas);
}
