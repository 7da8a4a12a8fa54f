#include "render/view.h"

#include <assert.h>

#include "base/util.h"
#include "game/ground.h"

enum { FALL_TICKS = 40, SCOPE_ZOOM = 2 };

#define FALLEN_EYE 0.12f

float view_fall(const struct view *view)
{
    return (float)int_clamp(view->dead_ticks, 0, FALL_TICKS) / FALL_TICKS;
}

bool view_shows_weapon(const struct view *view)
{
    return !view->hide_weapon && view->dead_ticks <= 0;
}

int view_zoom(const struct view *view)
{
    return view_shows_weapon(view) && view->player->scoped ? SCOPE_ZOOM : 1;
}

/* Above the player's feet. It clears any step beside them, whose face would fill the view. */
static float fallen_eye(const struct world *world, const struct player *player)
{
    const struct level *level = world->level;
    int x = player->position.x / FIXED_ONE, y = player->position.y / FIXED_ONE;
    fixed highest = 0;
    for (int row = int_max(y - 1, 0); row < int_min(y + 2, level->height); row++) {
        for (int column = int_max(x - 1, 0); column < int_min(x + 2, level->width); column++) {
            int index = row * level->width + column;
            fixed rise = ground_floor(world, index) - player->height;
            if (level->tiles[index].kind == TILE_FLOOR && rise <= STEP_HEIGHT)
                highest = int_max(highest, rise);
        }
    }
    return FALLEN_EYE + fixed_to_float(highest);
}

struct camera view_camera(const struct view *view, const struct world *world)
{
    assert(view->player);
    struct camera camera =
        camera_make(view->player->position, (angle)(view->player->facing + view->extra_turn),
                    view->field_of_view_degrees, view->cells.width, 2 * view->cells.height);
    float fall = view_fall(view);
    camera.eye = fixed_to_float(player_eye_height(view->player));
    if (fall > 0)
        camera.eye -= (EYE_HEIGHT - fallen_eye(world, view->player)) * fall * fall;
    camera.focal.x *= (float)view_zoom(view);
    camera.focal.y *= (float)view_zoom(view);
    return camera;
}
