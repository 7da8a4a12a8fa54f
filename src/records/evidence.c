#include "records/evidence.h"

#include "journal/listing.h"
#include "journal/ranking.h"

bool evidence_may_count(const struct run_plan *plan)
{
    return plan->course.mode == COURSE_CAMPAIGN && plan->mode == MODE_SOLO && !plan->bot;
}

bool evidence_counts(const struct journal *journal)
{
    bool upgraded = journal->version.rules != journal->header.version.rules;
    if (!evidence_may_count(&journal->header.plan) || journal->tuning_count > 1 + upgraded ||
        journal->header.last_level > CAMPAIGN_LEVELS)
        return false;
    for (int i = 0; i < journal->segment_count; i++) {
        const struct segment *segment = &journal->segments[i];
        if (segment->checkpoint.cause == CAUSE_RELOAD ||
            !ranking_is_own_campaign(segment->version.rules, segment->tuning, &segment->checkpoint))
            return false;
    }
    return true;
}

static unsigned levels_of(const struct header *header, const struct mark *mark)
{
    int first = header->plan.course.first_level;
    unsigned levels = 0;
    for (int level = first; level <= first + mark->levels_finished && level <= CAMPAIGN_LEVELS;
         level++)
        levels |= 1u << level;
    return mark->touched ? levels : 0;
}

/* Only a journal whose two ends promise something new is read whole. */
static unsigned reached_by(const char *path, unsigned known)
{
    struct header header;
    struct mark mark;
    struct journal journal;
    struct problem listed_under_continue;
    if (!journal_peek(path, &header, &mark, &listed_under_continue) ||
        !evidence_may_count(&header.plan) || !(levels_of(&header, &mark) & ~known))
        return 0;
    bool counts = journal_read(path, &journal, &listed_under_continue) && evidence_counts(&journal);
    unsigned levels = counts ? levels_of(&journal.header, &journal.mark) : 0;
    journal_free(&journal);
    return levels;
}

unsigned evidence_reached_in(const char *directory, unsigned known)
{
    struct listing listing = listing_read(directory);
    for (int i = 0; i < listing.count; i++)
        known |= reached_by(listing.files[i].path, known);
    listing_free(&listing);
    return known;
}
