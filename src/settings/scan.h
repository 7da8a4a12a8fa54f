/* The text of a settings file: what it says, and where it says it. */
#pragma once

#include "base/entries.h"
#include "base/file.h"
#include "settings/settings.h"
#include "settings/value.h"

/* A line sets one of these: a setting, or from ENTRY_KEYS on an action's keys. */
enum { ENTRY_KEYS = SETTING_COUNT, ENTRY_COUNT = ENTRY_KEYS + ACTION_COUNT };

struct settings_index {
    struct config_entry entries[ENTRY_COUNT];
};

const char *entry_name(int entry);
const char *entry_section(int entry);

/* The entry's value as the file would spell it. */
void entry_spell(const struct settings *settings, int entry, char out[SPELLING_SIZE]);
bool entry_differs(const struct settings *one, const struct settings *other, int entry);

/* Finds the entries, and does not judge their values. `path` is for messages. */
bool settings_scan(const char *path, struct text text, struct settings_index *out,
                   struct problem *problem);

/* Scans, and lays the values over `settings`; on failure it leaves them as they were. */
bool settings_read(const char *path, struct text text, struct settings_index *out,
                   struct settings *settings, struct problem *problem);
