#include "content/level/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/level/draft.h"

struct draft *draft_level(struct source source, struct level *out, bool strict, FILE *report,
                          struct problem *first)
{
    /* The large arrays are written only as far as they are used, so the rest costs no memory. */
    memset(out, 0, offsetof(struct level, zones));
    struct draft *draft = memory_new(1, sizeof *draft);
    draft->source = source;
    draft->level = out;
    draft->strict = strict;
    draft->report = report;
    draft->first = first;
    if (draft_read_text(draft) && draft_build(draft) && strict)
        draft_check_route(draft);
    return draft;
}

static bool is_sound(struct source source, struct level *out, bool strict, struct problem *problem)
{
    struct draft *draft = draft_level(source, out, strict, NULL, problem);
    bool sound = draft->fault_count == 0;
    free(draft);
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
