/* The mark of where the next shot goes, and of what the last one did. */
#pragma once

#include "game/world.h"
#include "render/render.h"

enum hit_mark { HIT_MARK_NONE, HIT_MARK_WOUND, HIT_MARK_KILL };

void crosshair_draw(const struct world *world, const struct view *view, enum hit_mark mark,
                    struct canvas *canvas);
