/* The whole map, while the game is paused. */
#include "screens/parts/world_view.h"
#include "ui/menu.h"

static void draw_map(const struct screen *screen, const struct services *services,
                     struct drawing drawing)
{
    struct canvas *canvas = drawing.canvas;
    (void)screen;
    playfield_draw_map(&services->playfield, world_view_cells(services, drawing), canvas);
    text_draw_centred(canvas, (struct box){0, 0, canvas->columns, 1}, "Paused. Any key goes back.",
                      UI_ACCENT, UI_BLACK);
}

static bool leave(struct screen *screen, struct services *services, const struct input *input)
{
    (void)screen;
    if (menu_is_press(input))
        navigate_back(&services->navigation);
    return true;
}

const struct screen_type map_screen = {
    .overlay = draw_map,
    .key = leave,
};
