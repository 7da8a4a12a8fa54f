#include "app/settings_sheet.h"

#include <ini.h>
#include <string.h>

#include "app/settings_value.h"
#include "base/util.h"

enum { WORD_SIZE = 40, TYPO_LIMIT = 2 };

struct reading {
    const char *path;
    struct lines lines;
    struct span line;
    struct sheet *sheet;
    struct problem *problem;
    int failed_line;
};

const char *entry_name(int entry)
{
    return entry < ENTRY_KEYS ? setting_name(entry) : action_name(entry - ENTRY_KEYS);
}

const char *entry_section(int entry)
{
    return entry < ENTRY_KEYS ? setting_section(entry) : "keys";
}

struct span sheet_heading(struct span line)
{
    line = span_trim(line);
    const char *end = memchr(line.start, ']', (size_t)line.length);
    if (!end || line.start[0] != '[')
        return (struct span){0};
    return span_trim((struct span){line.start + 1, (int)(end - line.start - 1)});
}

/* The fewest letters to add, drop or change. Both words are shorter than WORD_SIZE. */
static int count_typos(const char *typed, const char *word)
{
    int length = (int)strlen(word), costs[WORD_SIZE];
    for (int j = 0; j <= length; j++)
        costs[j] = j;
    for (; *typed; typed++) {
        int diagonal = costs[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (*typed != word[j - 1]);
            diagonal = costs[j];
            costs[j] = int_min(changed, 1 + int_min(costs[j], costs[j - 1]));
        }
    }
    return costs[length];
}

static char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)key_lower((uint32_t)letter) : letter;
}

/* The entry whose `word` is `typed`, or -1 and a complaint. "Turn_Speed" is "turn-speed". */
static int find_entry(struct reading *reading, struct span typed, const char *(*word)(int entry),
                      const char *what)
{
    char plain[WORD_SIZE] = "";
    for (int i = 0; i < int_min(typed.length, WORD_SIZE - 1); i++)
        plain[i] = strchr("_ ", typed.start[i]) ? '-' : lower(typed.start[i]);
    int best = 0;
    for (int entry = 1; entry < ENTRY_COUNT; entry++)
        if (count_typos(plain, word(entry)) < count_typos(plain, word(best)))
            best = entry;
    int typos = count_typos(plain, word(best));
    if (typos == 0)
        return best;
    reading->failed_line = reading->lines.number;
    problem_at(reading->problem, reading->path, reading->lines.number, 0,
               "there is no %s '%.*s'; %s%s%s", what, int_min(typed.length, WORD_SIZE), typed.start,
               typos <= TYPO_LIMIT ? "did you mean " : "see glyphfire(6)",
               typos <= TYPO_LIMIT ? word(best) : "", typos <= TYPO_LIMIT ? "?" : "");
    return -1;
}

/* Unindented, so that inih takes no line for a continuation; and cut to fit its buffer. */
static char *give_line(char *buffer, int size, void *context)
{
    struct reading *reading = context;
    if (reading->failed_line || !lines_next(&reading->lines, &reading->line))
        return NULL;
    struct span line = span_trim(reading->line), heading = sheet_heading(line);
    if (heading.start && find_entry(reading, heading, entry_section, "section") < 0)
        return NULL;
    snprintf(buffer, (size_t)size, "%.*s\n", int_min(line.length, size - 4), line.start);
    return buffer;
}

/* No two entries share a name, so one that stands under another's heading is still clear. */
static int take_entry(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    (void)value; /* inih has cut it at a semicolon, even inside quotes */
    struct reading *reading = context;
    int index = find_entry(reading, span_of(name), entry_name, "setting");
    if (index < 0)
        return false;
    struct entry *entry = &reading->sheet->entries[index];
    if (entry->line) {
        reading->failed_line = reading->lines.number;
        return problem_at(reading->problem, reading->path, reading->lines.number, 0,
                          "%s is already set on line %d", entry_name(index), entry->line);
    }
    struct span line = reading->line;
    int sign = (int)strcspn(line.start, "=:") + 1;
    *entry = (struct entry){reading->lines.number, {line.start + sign, line.length - sign}};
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
    if (memchr(text.bytes, '\0', text.size))
        return problem_at(problem, path, 0, 0, "this is not UTF-8 text; save it as UTF-8");
    struct reading reading = {.path = path,
                              .lines = lines_start(text.bytes, text.size),
                              .sheet = out,
                              .problem = problem};
    int bad_line = ini_parse_stream(give_line, &reading, take_entry, &reading);
    if (bad_line != 0 && bad_line != reading.failed_line)
        return problem_at(problem, path, bad_line, 0,
                          "expected 'name = value', a [section], or a comment after ; or #");
    return !reading.failed_line;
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
