#include "base/entries.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/typos.h"
#include "base/util.h"

static char plain(char letter)
{
    if (letter == '_' || letter == ' ')
        return '-';
    return letter_lower(letter);
}

bool config_name_is(struct span typed, const char *name)
{
    int length = 0;
    while (length < typed.length && name[length] &&
           plain(typed.start[length]) == plain(name[length]))
        length++;
    return length == typed.length && !name[length];
}

bool config_refuse_name(struct span typed, struct config_entries entries, struct problem *cause)
{
    struct suggestion suggestion = {.typed = typed};
    int shown = int_min(typed.length, TYPO_WORD_SIZE - 1);
    for (int i = 0; i < entries.count; i++)
        suggestion_offer(&suggestion, entries.items[i].name);
    if (suggestion.question[0])
        return problem_set(cause, "there is no %s '%.*s'%s", entries.noun, shown, typed.start,
                           suggestion.question);
    return problem_set(cause, "there is no %s '%.*s'; see %s", entries.noun, shown, typed.start,
                       entries.manual);
}

static bool may_stand_in(const struct config_entry *entry, struct span section)
{
    return !entry->section || config_name_is(section, entry->section);
}

/* Blames the name, or its section if that has no entries at all. */
static bool refuse_line(struct config_entries all, struct span section, struct span name,
                        struct problem *cause)
{
    struct config_entries near = all;
    near.items = memory_new((size_t)all.count, sizeof *near.items);
    near.count = 0;
    for (int i = 0; i < all.count; i++)
        if (may_stand_in(&all.items[i], section))
            near.items[near.count++] = all.items[i];
    if (near.count > 0) {
        config_refuse_name(name, near, cause);
    } else if (section.length == 0) {
        problem_set(cause, "'%.*s' must come after a heading such as [%s]", name.length, name.start,
                    all.items[0].section);
    } else {
        for (near.noun = "section"; near.count < all.count; near.count++)
            near.items[near.count].name = all.items[near.count].section;
        config_refuse_name(section, near, cause);
    }
    free(near.items);
    return false;
}

struct config_scanner {
    struct config_entries entries;
    int next; /* the search starts here, since a file is mostly in the order of its entries */
};

static bool take_line(void *context, const struct config_line *line, struct problem *cause)
{
    struct config_scanner *scanner = context;
    const struct config_entries *entries = &scanner->entries;
    struct span section = span_trim(span_of(line->section)), name = span_of(line->name);
    for (int tried = 0; tried < entries->count; tried++) {
        struct config_entry *entry = &entries->items[scanner->next];
        scanner->next = (scanner->next + 1) % entries->count;
        if (!config_name_is(name, entry->name) || !may_stand_in(entry, section))
            continue;
        if (entry->line)
            return problem_set(cause, "%s is already set on line %d", entry->name, entry->line);
        entry->line = line->number;
        entry->rest = line->rest;
        entry->value = line->value;
        return true;
    }
    return refuse_line(*entries, section, name, cause);
}

bool config_scan(const char *path, struct lines lines, struct config_entries entries,
                 struct problem *problem)
{
    return config_walk(path, lines, take_line, &(struct config_scanner){entries, 0}, problem);
}
