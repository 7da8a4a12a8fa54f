/* A level's faults on the screen, each after its line and column. */
#pragma once

#include "content/level/report.h"
#include "render/canvas.h"

enum { NO_FAULT = -1 };

/* Draws as many as fit, with the `marked` one among them, and then how many follow. */
void fault_list_draw(const struct level_report *report, int marked, struct box cells,
                     struct canvas *canvas);
