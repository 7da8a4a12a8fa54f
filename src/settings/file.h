/* The settings as an INI file. */
#pragma once

#include "base/file.h"
#include "settings/settings.h"

/* Whether its bytes can be had, whatever they say. A missing file can. */
bool settings_can_be_read(const char *path, struct problem *problem);

/*
 * Lays the file's values over `settings`, or on failure changes nothing. A missing file is no fault
 * unless `required`.
 */
bool settings_load(const char *path, bool required, struct settings *settings,
                   struct problem *problem);

/*
 * Writes only what differs between `before` and `after`; every other line stays as it is. Makes the
 * file and its directories if need be. One that is read-only, unreadable or faulty is left alone.
 */
bool settings_save(const char *path, const struct settings *before, const struct settings *after,
                   struct problem *problem);

/* The same for a file's text in memory, which it replaces. `path` is for messages. */
bool settings_edit(const char *path, struct text *text, const struct settings *before,
                   const struct settings *after, struct problem *problem);
