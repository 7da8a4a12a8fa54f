/* Rows of a dialog that show and change the settings. */
#pragma once

#include "screens/screen.h"

/* A setting's row has this id, plus the setting. */
enum { SETTING_ROW = 100 };

void setting_row_add(const struct services *services, enum setting setting, struct page *page);

/* What Left and Right do. It ignores other rows, so it can be a screen's `step`. */
void setting_row_step(struct screen *screen, struct services *services, int id, int direction);

/* Stores the settings that differ from `before`, or remarks that it cannot. */
void setting_rows_save(struct services *services, const struct settings *before);
