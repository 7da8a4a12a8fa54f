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

/* Its parts stand three blanks apart, and one that does not fit is left out with the rest. */
static int draw_idle_text(const char *text, struct box line, struct canvas *canvas)
{
    char shown[TEXT_SIZE];
    snprintf(shown, sizeof shown, "%s", text);
    for (size_t end = strlen(shown); end > 0 && utf8_width(shown) > line.width; end--)
        if (strncmp(shown + end, "   ", 3) == 0)
            shown[end] = '\0';
    return text_draw(canvas, line, shown, UI_QUIET, UI_PANEL);
}

void hud_line_draw(const struct hud *hud, struct canvas *canvas)
{
    struct box line = {1, canvas->rows - 1, canvas->columns - 2, 1};
    if (hud->ghost)
        draw_gap(hud->ghost, &line, canvas);
    draw_keys(hud->player, &line, canvas);
    draw_powers(hud->player, &line, canvas);
    const struct message *message = hud->message;
    int left = 2 + (message->ticks_left > 0
                        ? text_draw(canvas, line, message->text, message->color, UI_PANEL)
                        : draw_idle_text(hud->idle_text, line, canvas));
    draw_place(hud->place, (struct box){left, line.top, line.left + line.width - left, 1}, canvas);
}
