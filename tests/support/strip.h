/* Levels of one row, which show a side view of heights. */
#pragma once

#include <stdio.h>
#include <string.h>

/* The rows lie between walls, from column 1. The text lasts until the next call. */
static inline const char *strip_level(const char *legend, const char *map, const char *floors,
                                      const char *ceilings)
{
    static const char wall[] = "################################";
    static char text[2048];
    const char *const names[] = {"map", "floors", "ceilings"}, *const rows[] = {map, floors,
                                                                                ceilings};
    int length = snprintf(text, sizeof text, "%s", legend), width = (int)strlen(map) + 2;
    for (int i = 0; i < 3 && rows[i]; i++)
        length += snprintf(text + length, sizeof text - length, "%s:\n%.*s\n#%s#\n%.*s\nend\n",
                           names[i], width, wall, rows[i], width, wall);
    return text;
}
