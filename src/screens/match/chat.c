/* The line that a player types to the others. It takes every key, so that none moves or fires. */
#include <stdio.h>

#include "base/utf8.h"
#include "screens/match/sitting.h"
#include "ui/field.h"
#include "ui/menu.h"

struct chat_draft {
    char text[CHAT_SIZE];
    struct problem refusal; /* of the last try to send it, until the next key */
    microseconds idle_at;   /* as for a sitting */
};

static void open_chat(struct screen *screen, struct services *services, const struct route *route)
{
    (void)services;
    (void)route;
    struct chat_draft *draft = screen->state;
    draft->idle_at = clock_now() + IDLE_AFTER;
    screen->ticking = true;
}

/* One who types stays on the field. */
static void stand(struct screen *screen, struct services *services, microseconds due)
{
    const struct chat_draft *draft = screen->state;
    if (due < draft->idle_at)
        match_send(screen->match, (struct command){0}, services->window.round_trip);
}

static bool take_key(struct screen *screen, struct services *services, const struct input *input)
{
    struct chat_draft *draft = screen->state;
    char cleaned[CHAT_SIZE];
    if (input->type == INPUT_RELEASE)
        return true;
    draft->refusal.text[0] = '\0';
    draft->idle_at = input->time + IDLE_AFTER;
    if (field_edit_text(draft->text, sizeof draft->text, CHAT_COLUMNS, input) ||
        !menu_is_press(input))
        return true;
    if (input->key == KEYCODE_ESCAPE || !chat_clean(draft->text, cleaned) ||
        match_say(screen->match, draft->text, &draft->refusal))
        navigate_back(&services->navigation);
    return true;
}

static void stop_standing(struct screen *screen, struct services *services,
                          enum interruption reason)
{
    (void)services;
    (void)reason;
    struct chat_draft *draft = screen->state;
    draft->idle_at = 0;
}

static void draw(const struct screen *screen, const struct services *services,
                 struct drawing drawing)
{
    (void)services;
    const struct chat_draft *draft = screen->state;
    struct canvas *canvas = drawing.canvas;
    struct box line = {0, canvas->rows - 1, canvas->columns, 1};
    const char *shown = draft->text;
    while (utf8_width(shown) + (int)sizeof " Say: _" > line.width)
        utf8_next(&shown);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Say: %s_", shown);
    for (int column = 0; column < line.width; column++)
        canvas_letter(canvas, column, line.top, ' ', UI_BLACK, UI_INFO);
    text_draw(canvas, line, text, UI_BLACK, UI_INFO);
    const char *advice = !*draft->text                             ? "Enter sends, Esc cancels"
                         : utf8_width(draft->text) >= CHAT_COLUMNS ? "full"
                                                                   : "";
    if (utf8_width(shown) + utf8_width(advice) + (int)sizeof " Say: _ " <= line.width)
        canvas_text(canvas, line.width - 1 - utf8_width(advice), line.top, advice, UI_BLACK,
                    UI_INFO);
    text_draw_wrapped(canvas, (struct box){0, line.top - 3, line.width, 2}, draft->refusal.text,
                      UI_BLACK, UI_GOLD);
}

const struct screen_type chat_screen = {
    .state_size = sizeof(struct chat_draft),
    .open = open_chat,
    .overlay = draw,
    .key = take_key,
    .tick = stand,
    .interrupt = stop_standing,
};
