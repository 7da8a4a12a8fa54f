#include "ui/crosshair.h"

#include "base/util.h"
#include "game/player.h"
#include "render/camera.h"
#include "ui/theme.h"

/* In a large window one character is too small to find. */
static void draw_cross(struct canvas *canvas, int column, int row, bool large)
{
    static const struct box arms[] = {{-3, 0, 2, 1}, {2, 0, 2, 1}, {0, -3, 1, 2}, {0, 2, 1, 2}};
    if (!large)
        canvas_letter(canvas, column, row, '+', UI_BRIGHT, INK_CLEAR);
    for (const struct box *arm = arms; large && arm < arms + COUNT(arms); arm++)
        canvas_fill(canvas,
                    (struct box){column + arm->left, 2 * row + arm->top, arm->width, arm->height},
                    UI_GOOD);
}

/* `side` is -1 for the left one, and 1 for the right. */
static void draw_bracket(struct canvas *canvas, int column, int row, int side, bool large)
{
    enum { HALF_HEIGHT = 5, SERIF = 3 };
    if (!large) {
        canvas_letter(canvas, column, row, side < 0 ? '[' : ']', UI_BRIGHT, INK(RAMP_RED, 18));
        return;
    }
    int top = 2 * row - HALF_HEIGHT, left = side < 0 ? column : column - SERIF + 1;
    canvas_fill(canvas, (struct box){column, top, 1, 2 * HALF_HEIGHT}, UI_BLOOD);
    for (int y = top; y <= top + 2 * HALF_HEIGHT; y += 2 * HALF_HEIGHT)
        canvas_fill(canvas, (struct box){left, y, SERIF, 1}, UI_BRIGHT);
}

/* Thin strokes at four corners, well clear of what was hit. */
static void draw_hit(struct canvas *canvas, int column, int row, int reach, bool killed, bool large)
{
    ink color = killed ? UI_GOLD : UI_BRIGHT;
    for (int corner = 0; corner < 4; corner++) {
        int east = corner & 1 ? 1 : -1, south = corner & 2 ? 1 : -1;
        int x = column + east * (reach + 1) - (east < 0), y = row + south * reach / 2;
        uint32_t stroke = east == south ? '\\' : '/';
        if (!large)
            canvas_letter(canvas, x, y, killed ? 'X' : stroke, color, INK_CLEAR);
        for (int i = 0; large && i < (killed ? 4 : 2); i++)
            canvas_fill(canvas, (struct box){x + east * i, 2 * y + south * i, 1, 1}, color);
    }
}

/* Aim assist may have picked an enemy that stands a little to one side. */
static int target_column(const struct world *world, const struct view *view)
{
    struct camera camera = view_camera(view, world);
    struct projection place =
        camera_project(&camera, vector_of(entity_position(world, view->player->target)));
    float column = place.depth > 1 ? place.column : camera.middle;
    return view->cells.left + pixel_from(column, view->cells.width);
}

/* Shots find their own height, so the brackets go to an enemy on a ledge or in a pit. */
static int target_row(const struct world *world, const struct view *view)
{
    entity target = view->player->target;
    struct camera camera = view_camera(view, world);
    struct projection place = camera_project(&camera, vector_of(entity_position(world, target)));
    float rise =
        fixed_to_float(entity_height(world, target) - view->player->height) * place.scale / 2;
    return view->cells.top +
           int_clamp(view->cells.height / 2 - real_round(rise), 0, view->cells.height - 1);
}

/* On a target the cross opens into brackets, which leave a far enemy's few pixels uncovered. */
void crosshair_draw(const struct world *world, const struct view *view, enum hit_mark mark,
                    struct canvas *canvas)
{
    struct box cells = view->cells;
    int column = cells.left + cells.width / 2, row = cells.top + cells.height / 2;
    int reach = (2 + cells.width / 30) * view_zoom(view);
    bool large = cells.height >= 32;
    if (view->player->target == NO_ACTOR) {
        draw_cross(canvas, column, row, large);
    } else {
        column = target_column(world, view);
        row = target_row(world, view);
        draw_bracket(canvas, column - reach - 1, row, -1, large);
        draw_bracket(canvas, column + reach, row, 1, large);
    }
    if (mark != HIT_MARK_NONE)
        draw_hit(canvas, column, row, reach, mark == HIT_MARK_KILL, large);
}
