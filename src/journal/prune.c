/* Which saved runs are deleted unasked. A run competes only with others of its own worth. */
#include <stdlib.h>

#include "base/memory.h"
#include "journal/listing.h"

enum worth { WORTH_NOTHING, WORTH_LITTLE, WORTH_SOME, WORTH_KEEPING };

static const int newest_kept[WORTH_KEEPING] = {
    [WORTH_NOTHING] = 1, [WORTH_LITTLE] = SAVES_KEPT, [WORTH_SOME] = SAVES_KEPT};

static bool are_rivals(const struct run_summary *a, const struct run_summary *b)
{
    return a->plan.course.mode == b->plan.course.mode && a->plan.skill == b->plan.skill &&
           a->plan.bot == b->plan.bot && a->ranked == b->ranked;
}

/* Of equal scores, the older is the better. */
static bool is_among_the_best(const struct saves *saves, const struct save *save)
{
    int better = 0, score = save->summary.score;
    for (int i = 0; i < saves->count && better < SAVES_BEST_KEPT; i++) {
        const struct save *other = &saves->items[i];
        better += other->summary.result == RUN_DIED &&
                  are_rivals(&other->summary, &save->summary) &&
                  other->summary.score + (other > save) > score;
    }
    return better < SAVES_BEST_KEPT;
}

static enum worth worth_of(const struct saves *saves, const struct save *save)
{
    if (save->fault || save->in_play || save->awaiting)
        return WORTH_KEEPING;
    if (save->empty)
        return WORTH_NOTHING;
    if (save->summary.result != RUN_DIED)
        return WORTH_KEEPING;
    if (save->summary.score == 0)
        return WORTH_LITTLE;
    if (is_among_the_best(saves, save))
        return WORTH_KEEPING;
    return save->summary.plan.bot ? WORTH_LITTLE : WORTH_SOME;
}

void saves_prune(const char *directory)
{
    struct listing listing = listing_read(directory);
    struct saves saves = {.items = memory_new((size_t)listing.count, sizeof(struct save))};
    for (; saves.count < listing.count; saves.count++)
        saves.items[saves.count] = listing_open(&listing.files[saves.count]);
    int seen[WORTH_KEEPING] = {0};
    struct problem ignored;
    for (int i = 0; i < saves.count; i++) {
        enum worth worth = worth_of(&saves, &saves.items[i]);
        if (worth != WORTH_KEEPING && ++seen[worth] > newest_kept[worth])
            saves_delete(saves.items[i].path, &ignored);
    }
    free(saves.items);
    listing_free(&listing);
}
