#include "settings/scan.h"

#include <string.h>

#include "base/config.h"
#include "base/typos.h"
#include "base/util.h"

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

static char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)key_lower((uint32_t)letter) : letter;
}

/* The entry whose `word` is `text`, or -1 and a complaint. "Turn_Speed" is "turn-speed". */
static int find_entry(struct span text, const char *(*word)(int entry), const char *complaint,
                      struct problem *problem)
{
    char plain[TYPO_WORD_SIZE] = "";
    text.length = int_min(text.length, TYPO_WORD_SIZE - 1);
    for (int i = 0; i < text.length; i++)
        plain[i] = strchr("_ ", text.start[i]) ? '-' : lower(text.start[i]);
    int best = typos_nearest(span_of(plain), word, ENTRY_COUNT);
    int typos = typos_count(span_of(plain), word(best));
    if (typos == 0)
        return best;
    if (typos <= TYPO_LIMIT)
        problem_set(problem, "%s '%.*s'; did you mean %s?", complaint, text.length, text.start,
                    word(best));
    else
        problem_set(problem, "%s '%.*s'; see glyphfire(6)", complaint, text.length, text.start);
    return -1;
}

/* No two entries share a name, so one that stands under another's heading is still clear. */
static bool take_entry(void *context, const struct config_line *line, struct problem *cause)
{
    struct sheet *sheet = context;
    int index = find_entry(span_of(line->name), entry_name, "there is no setting", cause);
    if (index < 0)
        return false;
    struct entry *entry = &sheet->entries[index];
    if (entry->line)
        return problem_set(cause, "%s is already set on line %d", entry_name(index), entry->line);
    *entry = (struct entry){line->number, line->rest};
    return true;
}

static bool apply_keys(const struct sheet *sheet, enum action action, struct bindings *bindings,
                       struct problem *problem)
{
    uint32_t keys[KEYS_PER_ACTION];
    if (!value_read_keys(sheet->entries[ENTRY_KEYS + action].rest, keys, problem))
        return false;
    for (int i = 0; i < KEYS_PER_ACTION && keys[i]; i++) {
        /* The actions before this one have their keys already; later ones still the preset's. */
        enum action owner = bindings_find(bindings, keys[i]);
        if (owner < action && sheet->entries[ENTRY_KEYS + owner].line) {
            char name[KEY_NAME_SIZE];
            key_name(keys[i], name);
            return problem_set(problem, "%s is also the key for %s, on line %d", name,
                               action_name(owner), sheet->entries[ENTRY_KEYS + owner].line);
        }
    }
    bindings_set(bindings, action, keys);
    return true;
}

static bool apply(const struct sheet *sheet, int entry, struct settings *settings,
                  struct problem *problem)
{
    if (entry >= ENTRY_KEYS)
        return apply_keys(sheet, entry - ENTRY_KEYS, &settings->bindings, problem);
    char value[SPELLING_SIZE];
    struct span spelling = value_find(sheet->entries[entry].rest, entry == SETTING_NAME);
    return value_read_text(spelling, value, problem) &&
           setting_parse(settings, entry, value, problem);
}

bool sheet_scan(const char *path, struct text text, struct sheet *out, struct problem *problem)
{
    *out = (struct sheet){0};
    struct lines lines = lines_start(text.bytes, text.size);
    if (!config_walk(path, lines, take_entry, out, problem))
        return false;
    struct problem cause;
    for (struct span line; lines_next(&lines, &line);) {
        struct span heading = config_heading(line);
        if (heading.start && find_entry(heading, entry_section, "there is no section", &cause) < 0)
            return problem_at(problem, path, lines.number, 0, "%s", cause.text);
    }
    return true;
}

bool sheet_read(const char *path, struct text text, struct sheet *out, struct settings *settings,
                struct problem *problem)
{
    if (!sheet_scan(path, text, out, problem))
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
