#include "content/level/check.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/level/parser.h"

static bool is_opaque(const struct picture *picture)
{
    for (int i = 0; i < picture->ink_count; i++)
        if (picture->inks[i] == INK_CLEAR)
            return false;
    return true;
}

/* Frames of figures have a dot in their names, and need not be read to be ruled out. */
bool level_is_texture(const struct art *art, const char *name)
{
    if (strlen(name) >= LEVEL_NAME_SIZE || strchr(name, '.') ||
        span_find(span_of(name), kind_names, KIND_COUNT) >= 0)
        return false;
    const struct picture *picture = art_find(art, name);
    return picture && is_opaque(picture);
}

static void refuse_texture(struct level_parser *parser, const struct art *art, int surface)
{
    const char *name = parser->level->surfaces[surface];
    struct suggestion suggestion = {.typed = span_of(name)};
    for (int i = 0; art_name(art, i); i++)
        if (level_is_texture(art, art_name(art, i)))
            suggestion_offer(&suggestion, art_name(art, i));
    parser_fault(parser, parser->surface_places[surface], "unknown texture '%s'%s", name,
                 suggestion.question);
}

void parser_check_textures(struct level_parser *parser, const struct art *art)
{
    for (int i = 0; i < parser->level->surface_count; i++)
        if (!art_find(art, parser->level->surfaces[i]))
            refuse_texture(parser, art, i);
}

void level_examine(struct source source, const struct art *art, struct level *out,
                   struct level_report *report)
{
    parser_run(source, true, art, out, report);
}

int level_check(struct source source, const struct art *art, FILE *out)
{
    struct level *level = memory_new(1, sizeof *level);
    struct level_report report;
    level_examine(source, art, level, &report);
    for (int i = 0; i < report.listed; i++) {
        const struct level_fault *fault = &report.faults[i];
        struct problem line;
        problem_at(&line, source.name, fault->place.line, fault->place.column, "%s", fault->cause);
        fprintf(out, "%s\n", line.text);
    }
    int count = report.count;
    if (count > report.listed)
        fprintf(out, "and more: only the first %d faults are listed\n", report.listed);
    level_report_free(&report);
    free(level);
    return count;
}
