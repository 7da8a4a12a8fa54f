/* "Which looks right?": one picture in each glyph set and each depth of colour, to choose from. */
#include <assert.h>
#include <stdio.h>

#include "base/util.h"
#include "screens/parts/setting_rows.h"
#include "screens/parts/test_card.h"
#include "ui/menu.h"

enum { ROW_GLYPHS, ROW_COLORS, ROW_COUNT };
enum { CHOICES = GLYPHS_COUNT, LEAST_SLOT = 13, MOST_SLOT = 26, TEXT_ROWS = 8 };

static_assert(CHOICES == (int)COLORS_COUNT && ROW_COUNT * CHOICES <= SAMPLE_LIMIT, "two full rows");

static const enum setting row_settings[ROW_COUNT] = {SETTING_GLYPHS, SETTING_COLORS};

/* Nothing is applied until Enter, so that a wrong look cannot hide the way back. */
struct look_choice {
    struct look look;
    int row;
};

static int chosen_in(struct look look, int row)
{
    return row == ROW_GLYPHS ? (int)look.glyphs : (int)look.colors;
}

static struct look with_choice(struct look look, int row, int index)
{
    if (row == ROW_GLYPHS)
        look.glyphs = (enum glyphs)index;
    else
        look.colors = (enum colors)index;
    return look;
}

/* Its label is on the line below. Of no width if a narrow window has scrolled it out of view. */
static struct box place_sample(struct look look, int row, int index, int columns, int rows)
{
    int shown = int_clamp(columns / LEAST_SLOT, 1, CHOICES);
    int first = int_clamp(chosen_in(look, row) - shown / 2, 0, CHOICES - shown);
    int slot = int_min(columns / shown, MOST_SLOT);
    int height = int_clamp((rows - TEXT_ROWS) / ROW_COUNT, 0, slot * 2 / 3);
    int band = height + (rows < TEXT_ROWS ? 2 : 3), top = (rows - ROW_COUNT * band) / 2;
    return (struct box){(columns - shown * slot + 1) / 2 + (index - first) * slot,
                        top + (row + 1) * band - height - 1,
                        index >= first && index < first + shown ? slot - 1 : 0, height};
}

static void draw_sample(const void *art, struct canvas *canvas)
{
    test_card_draw(canvas, art);
}

static void list_samples(const struct screen *screen, const struct services *services,
                         struct samples *samples)
{
    const struct look_choice *choice = screen->state;
    *samples = (struct samples){.draw = draw_sample, .context = services->data.art};
    for (int row = 0; row < ROW_COUNT; row++)
        for (int index = 0; index < CHOICES; index++) {
            struct box cells = place_sample(choice->look, row, index, services->window.columns,
                                            services->window.rows);
            if (cells.width > 0 && cells.height > 0)
                samples->list[samples->count++] =
                    (struct sample){cells, with_choice(choice->look, row, index)};
        }
}

static void draw_label(const struct look_choice *choice, int row, int index, struct canvas *canvas)
{
    struct box cells = place_sample(choice->look, row, index, canvas->columns, canvas->rows);
    struct settings settings = {.display.look = with_choice(choice->look, row, index)};
    bool chosen = index == chosen_in(choice->look, row), active = chosen && row == choice->row;
    char value[NAME_SIZE], label[NAME_SIZE + 2];
    setting_format(&settings, row_settings[row], value);
    snprintf(label, sizeof label, active ? ">%s<" : chosen ? "[%s]" : "%s", value);
    if (cells.width > 0)
        text_draw_centred(canvas,
                          (struct box){cells.left, cells.top + cells.height, cells.width, 1}, label,
                          active   ? UI_BLACK
                          : chosen ? UI_ACCENT
                                   : UI_QUIET,
                          active ? UI_TEXT : UI_BLACK);
}

static void draw_line(struct canvas *canvas, int row, const char *text, ink color)
{
    text_draw_centred(canvas, (struct box){0, row, canvas->columns, 1}, text, color, UI_BLACK);
}

static void draw(const struct screen *screen, const struct services *services,
                 struct drawing drawing)
{
    (void)services;
    static const char *const advice[ROW_COUNT] = {
        "Glyphs: take the one with the finest unbroken ring",
        "Colours: take the smoothest that is blue, red and sand"};
    const struct look_choice *choice = screen->state;
    struct canvas *canvas = drawing.canvas;
    canvas_fill_cells(canvas, (struct box){0, 0, canvas->columns, canvas->rows}, UI_BLACK);
    draw_line(canvas, 0, "Which looks right?", UI_ACCENT);
    for (int row = 0; row < ROW_COUNT; row++) {
        int top = place_sample(choice->look, row, 0, canvas->columns, canvas->rows).top;
        draw_line(canvas, top - 1, advice[row], row == choice->row ? UI_BRIGHT : UI_QUIET);
        for (int index = 0; index < CHOICES; index++)
            draw_label(choice, row, index, canvas);
    }
    draw_line(canvas, canvas->rows - 1, "Arrows choose, Enter saves, Esc goes back", UI_QUIET);
}

static void open_look(struct screen *screen, struct services *services, const struct route *route)
{
    (void)route;
    struct look_choice *choice = screen->state;
    choice->look = services->profile.settings.display.look;
}

static void save(struct services *services, struct look look)
{
    struct settings before = services->profile.settings;
    services->profile.settings.display.look = look;
    setting_rows_save(services, &before);
}

static bool take_key(struct screen *screen, struct services *services, const struct input *input)
{
    struct look_choice *choice = screen->state;
    enum menu_key key =
        menu_is_press(input) ? menu_key_of(services_bindings(services), input) : MENU_NONE;
    int next = chosen_in(choice->look, choice->row) + (key == MENU_RIGHT) - (key == MENU_LEFT);
    choice->look = with_choice(choice->look, choice->row, (next + CHOICES) % CHOICES);
    if (key == MENU_UP || key == MENU_DOWN)
        choice->row = (choice->row + 1) % ROW_COUNT;
    if (key == MENU_CHOOSE || key == MENU_BACK)
        navigate_back(&services->navigation);
    if (key == MENU_CHOOSE)
        save(services, choice->look);
    return true;
}

const struct screen_type look_screen = {
    .state_size = sizeof(struct look_choice),
    .open = open_look,
    .background = draw,
    .samples = list_samples,
    .key = take_key,
};
