/* The HUD's status in a large window: big numbers, every weapon, and the level's tally. */
#pragma once

#include "ui/hud.h"

enum { HUD_PANEL_COLUMNS = 120, HUD_PANEL_ROWS = 4 };

void hud_panel_draw(const struct hud *hud, int top, struct canvas *canvas);
