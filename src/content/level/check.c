#include "content/level/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/level/parser.h"

int level_check(struct source source, const struct art *art, FILE *out, struct problem *first)
{
    struct level *level = memory_new(1, sizeof *level);
    struct level_parser *parser = parser_run(source, level, true, out, first);
    for (int i = 0; i < level->surface_count; i++)
        if (!art_find(art, level->surfaces[i]))
            parser_fault(parser, parser->surface_places[i], "unknown texture '%s'",
                         level->surfaces[i]);
    int count = parser->fault_count;
    free(parser);
    free(level);
    return count;
}
