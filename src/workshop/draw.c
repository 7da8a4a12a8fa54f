/* What the workshop's window shows. */
#include "base/util.h"
#include "render/render.h"
#include "screens/parts/world_view.h"
#include "workshop/bar.h"
#include "workshop/fault_list.h"

struct box workshop_sheet_cells(int columns, int rows)
{
    return (struct box){0, 0, columns, int_max(rows - bar_rows(columns), 1)};
}

static void draw_keys(const struct bindings *bindings, struct box cells, struct canvas *canvas)
{
    static const char *const rows[][2] = {
        {"{forward} {strafe-left} {back} {strafe-right}", "Move, through anything"},
        {"{turn-left} {turn-right}", "Turn"},
        {"Enter", "Play from here, and stop"},
        {"{map}", "Map"},
        {"{weapon-1}", "Faults"},
        {"{weapon-2}", "Textures"},
        {"{weapon-3}", "Things, and their symbols"},
        {"{weapon-4}", "Go to the start"},
        {"Ctrl-C", "Quit"},
    };
    enum { KEY_COLUMNS = 12, COLUMNS = 38 };
    int left = int_max(cells.width - COLUMNS, 0) / 2;
    int top = int_max(cells.height - COUNT(rows), 0) / 2;
    for (int row = 0; row < int_min(COUNT(rows), cells.height); row++) {
        char keys[TEXT_SIZE];
        messages_name_keys(bindings, rows[row][0], keys);
        canvas_text(canvas, left, top + row, keys, UI_GOLD, UI_BLACK);
        canvas_text(canvas, left + KEY_COLUMNS, top + row, rows[row][1], UI_TEXT, UI_BLACK);
    }
}

/* The keyboard is at the editor when faults come, so the first show without being asked for. */
static void draw_level(const struct workshop *workshop, const struct services *services,
                       struct box cells, struct drawing drawing)
{
    const struct playfield *playfield = &services->playfield;
    if (workshop->tour.design) {
        struct view view = world_view_settings(services, drawing);
        view.cells = cells;
        view.player = playfield->player;
        view.hide_weapon = true;
        renderer_draw(playfield->renderer, playfield->world, &view, drawing.canvas);
        minimap_draw(playfield->world, playfield->player, playfield->map, cells, drawing.canvas);
        cells.height = (cells.height + 1) / 2;
    }
    messages_draw_hint(&playfield->messages, cells, drawing.canvas);
    fault_list_draw(&workshop->draft.report, NO_FAULT, cells, drawing.canvas);
}

static void draw_play(const struct screen *screen, const struct services *services,
                      struct drawing drawing)
{
    char place[TEXT_SIZE];
    bar_spell_place(screen->state, place);
    world_view_draw(services, screen->ticking ? "Enter stops playing" : "Paused until a key",
                    drawing);
    struct box cells = world_view_cells(services, drawing);
    if (services->playfield.map != MINIMAP_WHOLE) /* whose legend has that row */
        text_draw_centred(drawing.canvas, (struct box){0, cells.height - 1, cells.width, 1}, place,
                          UI_TEXT, UI_BLACK);
}

void workshop_draw(const struct screen *screen, const struct services *services,
                   struct drawing drawing)
{
    const struct workshop *workshop = screen->state;
    struct canvas *canvas = drawing.canvas;
    struct box cells = workshop_sheet_cells(canvas->columns, canvas->rows);
    int mark = workshop->marks[workshop->sheet];
    if (workshop->tour.playing) {
        draw_play(screen, services, drawing);
        return;
    }
    canvas_fill_cells(canvas, cells, UI_BLACK);
    if (workshop->sheet == SHEET_LEVEL)
        draw_level(workshop, services, cells, drawing);
    else if (workshop->sheet == SHEET_KEYS)
        draw_keys(services_bindings(services), cells, canvas);
    else if (workshop->sheet == SHEET_FAULTS)
        fault_list_draw(&workshop->draft.report, mark, cells, canvas);
    else
        catalogue_draw(&workshop->catalogue, mark, cells, canvas);
    bar_draw(workshop, services_bindings(services), canvas);
}
