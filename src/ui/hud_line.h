/* The HUD's last row: a message, the place, power-ups, the gap to a ghost, and keys. */
#pragma once

#include "ui/hud.h"

void hud_line_draw(const struct hud *hud, struct canvas *canvas);
