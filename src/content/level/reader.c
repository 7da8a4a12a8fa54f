#include "content/level/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/level/parser.h"

struct level_parser *parser_run(struct source source, struct level *out, bool strict,
                                struct buffer *report, struct problem *first)
{
    /* The large arrays are written only as far as they are used, so the rest costs no memory. */
    memset(out, 0, offsetof(struct level, zones));
    struct level_parser *parser = memory_new(1, sizeof *parser);
    parser->source = source;
    parser->level = out;
    parser->strict = strict;
    parser->report = report;
    parser->first = first;
    if (parser_read_text(parser) && parser_build(parser) && strict)
        parser_check_route(parser);
    return parser;
}

static bool is_sound(struct source source, struct level *out, bool strict, struct problem *problem)
{
    struct level_parser *parser = parser_run(source, out, strict, NULL, problem);
    bool sound = parser->fault_count == 0;
    free(parser);
    return sound;
}

bool level_load(struct source source, struct level *out, struct problem *problem)
{
    return is_sound(source, out, false, problem);
}

bool level_read(struct source source, struct level *out, struct problem *problem)
{
    return is_sound(source, out, true, problem);
}
