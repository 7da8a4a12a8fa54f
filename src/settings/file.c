#include "settings/file.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/config.h"
#include "base/memory.h"
#include "settings/scan.h"
#include "settings/value.h"

enum { FILE_LIMIT = 256 * 1024 };

static const char opening[] =
    "; Settings for glyphfire. The manual page, glyphfire(6), lists them.\n";

/* A missing file reads as one that holds only the opening comment. */
static bool read_text(const char *path, bool required, struct text *text, struct problem *problem)
{
    if (!(required ? file_read : file_read_if_present)(path, FILE_LIMIT, text, problem))
        return false;
    if (!text->bytes)
        *text = (struct text){memory_format("%s", opening), strlen(opening)};
    return true;
}

bool settings_can_be_read(const char *path, struct problem *problem)
{
    struct text text;
    bool readable = read_text(path, false, &text, problem);
    free(text.bytes);
    return readable;
}

bool settings_load(const char *path, bool required, struct settings *settings,
                   struct problem *problem)
{
    struct text text;
    struct settings_index index;
    bool done = read_text(path, required, &text, problem) &&
                settings_read(path, text, &index, settings, problem);
    free(text.bytes);
    return done;
}

static bool is_about_keys(int entry)
{
    return entry == SETTING_PRESET || entry >= ENTRY_KEYS;
}

/* Puts `added` in the place of `removed`, which is a piece of the text, and frees it. */
static void splice(struct text *text, struct span removed, char *added)
{
    assert(removed.start >= text->bytes &&
           removed.start + removed.length <= text->bytes + text->size);
    char *whole = memory_format("%.*s%s%s", (int)(removed.start - text->bytes), text->bytes, added,
                                removed.start + removed.length);
    free(added);
    free(text->bytes);
    *text = (struct text){whole, strlen(whole)};
}

static void replace_value(struct text *text, struct span rest, int entry, const char *value)
{
    struct span old = value_find(rest, entry == SETTING_NAME);
    bool touches_comment = old.length == 0 && rest.length > 0;
    splice(text, old,
           memory_format("%s%s%s", rest.length ? "" : " ", value, touches_comment ? " " : ""));
}

/* A comment on the line stays. */
static void remove_line(struct text *text, const struct config_entry *entry)
{
    struct lines lines = lines_start(text->bytes, text->size);
    struct span line = {0}, value = value_find(entry->rest, false);
    while (lines.number < entry->line)
        lines_next(&lines, &line);
    const char *end = value.start + value.length;
    end += strspn(end, " \t");
    if (end >= line.start + line.length)
        end = lines.next;
    splice(text, (struct span){line.start, (int)(end - line.start)}, memory_format("%s", ""));
}

static const char *line_end(const char *bytes)
{
    const char *end = bytes + strcspn(bytes, "\r\n");
    return *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* After the last entry of its section, or else in a new section at the end. */
static void add_line(struct text *text, int entry, const char *value)
{
    const char *place = NULL, *end = line_end(text->bytes);
    bool inside = false;
    struct span line;
    for (struct lines lines = lines_start(text->bytes, text->size); lines_next(&lines, &line);) {
        struct span heading = config_heading(line), words = span_trim(line);
        if (heading.start)
            inside = span_is(heading, entry_section(entry));
        if (inside && words.length > 0 && !strchr(";#", *words.start))
            place = lines.next;
    }
    char *heading =
        place ? NULL : memory_format("%s[%s]%s", text->size ? end : "", entry_section(entry), end);
    place = place ? place : text->bytes + text->size;
    bool unended = place > text->bytes && !strchr("\r\n", place[-1]);
    splice(text, (struct span){place, 0},
           memory_format("%s%s%s = %s%s", unended ? end : "", heading ? heading : "",
                         entry_name(entry), value, end));
    free(heading);
}

enum line_edit { EDIT_NONE, EDIT_WRITE, EDIT_REMOVE };

/*
 * The preset and the keys depend on each other, so they are saved as a whole: a line where there
 * is one already, or where the preset alone would give something else. A new preset takes away the
 * lines that it makes needless, or they would beat the next one that is typed into the file.
 */
static void choose_edits(const struct settings_index *index, const struct settings *stored,
                         const struct settings *before, const struct settings *after,
                         enum line_edit edits[ENTRY_COUNT])
{
    bool keys_changed = false, new_preset = before->preset != after->preset;
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        edits[entry] = entry_differs(before, after, entry) ? EDIT_WRITE : EDIT_NONE;
        keys_changed |= edits[entry] == EDIT_WRITE && is_about_keys(entry);
    }
    struct settings implied = settings_default();
    implied.bindings = bindings_preset(after->preset);
    for (int entry = 0; entry < ENTRY_COUNT && keys_changed; entry++) {
        bool written = index->entries[entry].line != 0;
        if (!is_about_keys(entry) || (entry == SETTING_PRESET && new_preset))
            continue;
        if (written && new_preset && !entry_differs(&implied, after, entry))
            edits[entry] = EDIT_REMOVE;
        else
            edits[entry] =
                entry_differs(written ? stored : &implied, after, entry) ? EDIT_WRITE : EDIT_NONE;
    }
}

bool settings_edit(const char *path, struct text *text, const struct settings *before,
                   const struct settings *after, struct problem *problem)
{
    struct settings_index index;
    struct settings stored = settings_default();
    if (!settings_read(path, *text, &index, &stored, problem))
        return false;
    enum line_edit edits[ENTRY_COUNT];
    choose_edits(&index, &stored, before, after, edits);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (edits[entry] == EDIT_NONE)
            continue;
        if (!settings_scan(path, *text, &index, problem))
            return false;
        char value[SPELLING_SIZE];
        entry_spell(after, entry, value);
        if (edits[entry] == EDIT_REMOVE)
            remove_line(text, &index.entries[entry]);
        else if (index.entries[entry].line)
            replace_value(text, index.entries[entry].rest, entry, value);
        else
            add_line(text, entry, value);
    }
    return true;
}

bool settings_save(const char *path, const struct settings *before, const struct settings *after,
                   struct problem *problem)
{
    bool changed = false;
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        changed |= entry_differs(before, after, entry);
    if (!changed)
        return true;
    /* Read afresh, since its owner or another game may have changed it meanwhile. */
    struct text text;
    bool done = read_text(path, false, &text, problem) &&
                settings_edit(path, &text, before, after, problem) &&
                file_make_parents(path, problem) &&
                file_update(path, text.bytes, text.size, problem);
    free(text.bytes);
    return done;
}
