#include "settings/scan.h"

#include <string.h>

static const char manual[] = "glyphfire(6)";

const char *entry_name(int entry)
{
    return entry < ENTRY_KEYS ? setting_name(entry) : action_name(entry - ENTRY_KEYS);
}

const char *entry_section(int entry)
{
    return entry < ENTRY_KEYS ? setting_section(entry) : "keys";
}

void entry_spell(const struct settings *settings, int entry, char out[SPELLING_SIZE])
{
    if (entry >= ENTRY_KEYS) {
        value_spell_keys(settings->bindings.keys[entry - ENTRY_KEYS], out);
        return;
    }
    char value[NAME_SIZE];
    setting_format(settings, entry, value);
    value_spell_text(value, out);
}

bool entry_differs(const struct settings *one, const struct settings *other, int entry)
{
    char first[SPELLING_SIZE], second[SPELLING_SIZE];
    entry_spell(one, entry, first);
    entry_spell(other, entry, second);
    return strcmp(first, second) != 0;
}

static bool apply_keys(const struct settings_index *index, enum action action,
                       struct bindings *bindings, struct problem *problem)
{
    uint32_t keys[KEYS_PER_ACTION];
    if (!value_read_keys(index->entries[ENTRY_KEYS + action].rest, keys, problem))
        return false;
    for (int i = 0; i < KEYS_PER_ACTION && keys[i]; i++) {
        /* The actions before this one have their keys already; later ones still the preset's. */
        enum action owner = bindings_find(bindings, keys[i]);
        if (owner < action && index->entries[ENTRY_KEYS + owner].line) {
            char name[KEY_NAME_SIZE];
            key_spell(keys[i], name);
            return problem_set(problem, "%s is also the key for %s, on line %d", name,
                               action_name(owner), index->entries[ENTRY_KEYS + owner].line);
        }
    }
    bindings_set(bindings, action, keys);
    return true;
}

static bool apply(const struct settings_index *index, int entry, struct settings *settings,
                  struct problem *problem)
{
    if (entry >= ENTRY_KEYS)
        return apply_keys(index, entry - ENTRY_KEYS, &settings->bindings, problem);
    char value[SPELLING_SIZE];
    struct span spelling = value_find(index->entries[entry].rest, entry == SETTING_NAME);
    return value_read_text(spelling, value, problem) &&
           setting_parse(settings, entry, value, problem);
}

static bool check_heading(struct span heading, struct problem *cause)
{
    struct config_entry sections[ENTRY_COUNT];
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        sections[entry] = (struct config_entry){.name = entry_section(entry)};
        if (config_name_is(heading, entry_section(entry)))
            return true;
    }
    return config_refuse_name(
        heading, (struct config_entries){sections, ENTRY_COUNT, "section", manual}, cause);
}

/* No two entries share a name, so one that stands under another's heading is still clear. */
bool settings_scan(const char *path, struct text text, struct settings_index *out,
                   struct problem *problem)
{
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        out->entries[entry] = (struct config_entry){.name = entry_name(entry)};
    struct config_entries entries = {out->entries, ENTRY_COUNT, "setting", manual};
    struct lines lines = lines_start(text.bytes, text.size);
    if (!config_scan(path, lines, entries, problem))
        return false;
    struct problem cause;
    for (struct span line; lines_next(&lines, &line);) {
        struct span heading = config_heading(line);
        if (heading.start && !check_heading(heading, &cause))
            return problem_at(problem, path, lines.number, 0, "%s", cause.text);
    }
    return true;
}

bool settings_read(const char *path, struct text text, struct settings_index *out,
                   struct settings *settings, struct problem *problem)
{
    if (!settings_scan(path, text, out, problem))
        return false;

    /* In the table's order, so the preset comes before the keys wherever its line stands. */
    struct settings result = *settings;
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        struct problem cause;
        if (out->entries[entry].line && !apply(out, entry, &result, &cause))
            return problem_at(problem, path, out->entries[entry].line, 0, "%s", cause.text);
    }
    *settings = result;
    return true;
}
