#include "content/level/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "content/level/draft.h"

int level_check(struct source source, const struct art *art, FILE *out, struct problem *first)
{
    struct level *level = memory_new(1, sizeof *level);
    struct draft *draft = draft_level(source, level, true, out, first);
    for (int i = 0; i < level->surface_count; i++)
        if (!art_find(art, level->surfaces[i]))
            draft_fault(draft, draft->surface_places[i], "unknown texture '%s'",
                        level->surfaces[i]);
    int count = draft->fault_count;
    free(draft);
    free(level);
    return count;
}
