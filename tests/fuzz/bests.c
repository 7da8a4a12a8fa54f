/* Whatever a log of bests holds, it reads within range, and a result that is added is found. */
#include <assert.h>
#include <stdlib.h>

#include "journal/format.h"
#include "records/bests.h"
#include "support/fuzz.h"

static const uint64_t designs[CAMPAIGN_LEVELS] = {[2] = 7};

static void check(const struct buffer *log)
{
    struct bests bests = bests_read((struct text){log->bytes, log->size}, designs);
    assert(bests.reached >> (CAMPAIGN_LEVELS + 1) == 0 && (size_t)bests.damaged <= log->size);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
        for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
            struct level_result best = bests_of(&bests, (struct level_choice){number, skill});
            assert(best.ticks >= 0 && best.ticks <= JOURNAL_TICK_LIMIT);
            assert(best.score >= 0 && best.score <= SCORE_LIMIT);
        }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer log = {0};
    buffer_add(&log, data, size);
    /* The same bytes as a type and a payload, to get past the checksum. */
    if (size > 0 && size < UINT8_MAX) {
        struct codec codec = record_begin(&log, data[0]);
        buffer_add(&log, data + 1, size - 1);
        record_end(&codec);
    }
    check(&log);

    struct level_choice level = {3, SKILL_HARD};
    bests_put_result(&log, level, (struct level_result){.design = 7, .ticks = 1});
    struct bests bests = bests_read((struct text){log.bytes, log.size}, designs);
    assert(bests_of(&bests, level).ticks == 1);
    free(log.bytes);
    return 0;
}
