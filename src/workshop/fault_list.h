/* A level's faults on the screen, each after its line and column. */
#pragma once

#include "content/level/report.h"
#include "render/canvas.h"

/* Draws from `first` on, as many as fit, and then how many did not. `first` may be `marked`. */
void fault_list_draw(const struct level_report *report, int first, bool marked, struct box cells,
                     struct canvas *canvas);
