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

struct camera view_camera(const struct view *view)
{
    assert(view->player);
    struct camera camera =
        camera_make(view->player->position, (angle)(view->player->facing + view->extra_turn),
                    view->field_of_view_degrees, view->cells.width, 2 * view->cells.height);
    float fall = view_fall(view);
    camera.eye = fixed_to_float(player_eye_height(view->player));
    camera.eye -= (EYE_HEIGHT - FALLEN_EYE) * fall * fall;
    camera.focal.x *= (float)view_zoom(view);
    camera.focal.y *= (float)view_zoom(view);
    return camera;
}
