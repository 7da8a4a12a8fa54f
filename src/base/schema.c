#include "base/schema.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/entries.h"
#include "base/memory.h"

/* One for each key, in the order of the parts. */
static struct config_entries list_entries(const struct config_schema *schema)
{
    const struct config_part *end = schema->parts + schema->part_count;
    struct config_entries entries = {.noun = schema->noun, .manual = schema->manual};
    for (const struct config_part *part = schema->parts; part < end; part++)
        for (const struct config_key *key = part->keys; key->name; key++)
            entries.count++;
    struct config_entry *next = entries.items = memory_new((size_t)entries.count, sizeof *next);
    for (const struct config_part *part = schema->parts; part < end; part++)
        for (const struct config_key *key = part->keys; key->name; key++)
            *next++ = (struct config_entry){.section = part->section, .name = key->name};
    return entries;
}

static bool sets_any_of(struct config_entries entries, const char *section)
{
    for (int i = 0; i < entries.count; i++)
        if (entries.items[i].line && strcmp(entries.items[i].section, section) == 0)
            return true;
    return false;
}

/* These get a value but no line, which is how a later key still finds its section absent. */
static void add_absent_sections(const struct config_schema *schema, struct config_entries entries)
{
    struct config_entries spare = list_entries(schema);
    struct lines lines = lines_start(schema->absent_sections, strlen(schema->absent_sections));
    bool scanned = config_scan("", lines, spare, &(struct problem){""});
    assert(scanned);
    (void)scanned;
    for (int i = 0; i < spare.count; i++)
        if (spare.items[i].line && !sets_any_of(entries, spare.items[i].section))
            entries.items[i].value = spare.items[i].value;
    free(spare.items);
}

static bool set_field(const char *path, const struct config_key *key,
                      const struct config_entry *entry, void *object, struct problem *problem)
{
    if (!entry->value.start && !key->absent) {
        assert(entry->section);
        return problem_at(problem, path, 0, 0, "[%s] has no %s", entry->section, key->name);
    }
    struct problem cause;
    struct span value = entry->value.start ? entry->value : span_of(key->absent);
    return config_key_parse(key, object, value, &cause) ||
           problem_at(problem, path, entry->line, 0, "%s", cause.text);
}

bool config_read(const char *path, struct lines lines, const struct config_schema *schema,
                 void *object, struct problem *problem)
{
    struct config_entries entries = list_entries(schema);
    bool read = config_scan(path, lines, entries, problem);
    if (read && schema->absent_sections)
        add_absent_sections(schema, entries);
    const struct config_entry *entry = entries.items;
    for (int i = 0; i < schema->part_count; i++)
        for (const struct config_key *key = schema->parts[i].keys; read && key->name; key++)
            read = set_field(path, key, entry++, (char *)object + schema->parts[i].offset, problem);
    free(entries.items);
    return read;
}
