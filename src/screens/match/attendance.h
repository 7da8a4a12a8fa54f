/* Who is playing on this account, for the screens that list them. */
#pragma once

#include "screens/screen.h"

/* Reads the list, and has the screen woken when that is due again. */
void attendance_read(struct lobby_list *list, struct screen *screen);

/* How many people are in matches of a mode, or with MODE_COUNT in all that can be watched. */
int attendance_count(const struct lobby_list *list, enum game_mode mode);

/* "Ada, Bob and 2 more": the people in `count` entries, within `columns` if one name fits. */
void attendance_spell(const struct lobby_entry *entries, int count, int columns,
                      char out[PAGE_ROW_SIZE]);
