#include "content/level/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/level/parser.h"

static int compare_places(const void *one, const void *other)
{
    const struct level_fault *a = one, *b = other;
    if (a->place.line != b->place.line)
        return a->place.line - b->place.line;
    return a->place.column != b->place.column ? a->place.column - b->place.column
                                              : a->order - b->order;
}

/* Frees the report. */
static void print_sorted(struct buffer report, FILE *out)
{
    struct level_fault *faults = (void *)report.bytes;
    size_t count = report.size / sizeof *faults;
    if (!faults)
        return;
    qsort(faults, count, sizeof *faults, compare_places);
    for (size_t i = 0; i < count; i++) {
        fprintf(out, "%s\n", faults[i].text);
        free(faults[i].text);
    }
    free(faults);
}

int level_check(struct source source, const struct art *art, FILE *out, struct problem *first)
{
    struct level *level = memory_new(1, sizeof *level);
    struct buffer report = {0};
    struct level_parser *parser = parser_run(source, level, true, out ? &report : NULL, first);
    for (int i = 0; i < level->surface_count; i++)
        if (!art_find(art, level->surfaces[i]))
            parser_fault(parser, parser->surface_places[i], "unknown texture '%s'",
                         level->surfaces[i]);
    print_sorted(report, out);
    int count = parser->fault_count;
    free(parser);
    free(level);
    return count;
}
