/* A bar up each side of the view for each power-up, which drains as its time does. */
#pragma once

#include "render/view.h"

void power_bars_draw(const struct world *world, const struct view *view, struct canvas *canvas);
