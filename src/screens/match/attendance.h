/* Who is playing on this account, for the screens that list them. */
#pragma once

#include "screens/screen.h"

/* Reads the list, and has the screen woken when that is due again. */
void attendance_read(struct lobby_list *list, struct screen *screen);

/* For a row that joins a match: "3 playing", "rejoin" if a place is kept there, or nothing. */
struct phrase attendance_of(const struct lobby_list *list, struct match_wish wish,
                            const struct profile *profile);

/* "Ada, Bob and 2 more": the people in `count` entries, within `columns` if one name fits. */
void attendance_spell(const struct lobby_entry *entries, int count, int columns,
                      char out[PAGE_ROW_SIZE]);
