#include "content/level/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/level/parser.h"

/* A symbol with no options is the one to give. */
static void note_layout(const struct level_parser *parser, struct level_layout *layout)
{
    for (int y = 0; y < parser->map.height; y++)
        layout->rows[y] = parser->map.rows[y].place;
    for (int code = 0; code < PARSER_SYMBOLS; code++) {
        const struct legend_entry *symbol = &parser->symbols[code];
        char *known = &layout->symbols[symbol->kind];
        if (symbol->line && (!*known || (symbol->line < 0 && !symbol->ambush)))
            *known = (char)code;
    }
}

void parser_run(struct source source, bool strict, const struct art *art, struct level *out,
                struct level_report *report)
{
    /* The large arrays are written only as far as they are used, so the rest costs no memory. */
    memset(out, 0, offsetof(struct level, zones));
    *report = (struct level_report){0};
    struct level_parser *parser = memory_new(1, sizeof *parser);
    parser->source = source;
    parser->level = out;
    parser->strict = strict;
    parser->report = report;
    bool built = parser_read_text(parser) && parser_build(parser);
    report->safe = report->count == 0;
    if (built && strict)
        parser_check_route(parser);
    if (art)
        parser_check_textures(parser, art);
    note_layout(parser, &report->layout);
    parser_free_grid(&parser->map);
    parser_free_grid(&parser->floors);
    parser_free_grid(&parser->ceilings);
    free(parser);
}

static void describe(const struct level_report *report, const char *name, struct problem *problem)
{
    const struct level_fault *first = &report->faults[report->first_found];
    char others[64] = "";
    if (report->count > 1)
        snprintf(others, sizeof others, " (and %d more, which --check-level lists)",
                 report->count - 1);
    problem_at(problem, name, first->place.line, first->place.column, "%s%s", first->cause, others);
}

bool level_read_with(struct level_demands demands, struct source source, struct level *out,
                     struct problem *problem)
{
    struct level_report report;
    parser_run(source, demands.strict, demands.art, out, &report);
    bool sound = report.count == 0;
    if (!sound)
        describe(&report, source.name, problem);
    level_report_free(&report);
    return sound;
}

bool level_load(struct source source, struct level *out, struct problem *problem)
{
    return level_read_with(LEVEL_AS_PLAYED, source, out, problem);
}

bool level_read(struct source source, struct level *out, struct problem *problem)
{
    return level_read_with((struct level_demands){.strict = true}, source, out, problem);
}
