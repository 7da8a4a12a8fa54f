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

/* The bytes are cut into records of a result's size, which go to two logs in turn. */
static void deal(const uint8_t *data, size_t size, struct buffer logs[2])
{
    bests_put_result(logs, (struct level_choice){1, 0}, (struct level_result){.ticks = 600});
    size_t payload = logs->size - RECORD_FRAME;
    buffer_add(&logs[1], "", 0);
    for (size_t at = 0, turn = 1; at + payload < size; at += 1 + payload, turn++)
        fuzz_put_record(&logs[turn % 2], data[at], data + at + 1, payload);
}

static struct bests read_both(struct buffer first, struct buffer second)
{
    struct buffer log = {0};
    buffer_add(&log, first.bytes, first.size);
    buffer_add(&log, second.bytes, second.size);
    struct bests bests = bests_read((struct text){log.bytes, log.size}, designs);
    free(log.bytes);
    return bests;
}

/* On today's levels, joining keeps all that the two logs hold end to end. */
static void check_joining(const uint8_t *data, size_t size)
{
    struct buffer logs[2] = {{0}};
    deal(data, size, logs);
    struct buffer added = bests_to_join((struct text){logs[0].bytes, logs[0].size},
                                        (struct text){logs[1].bytes, logs[1].size});
    struct bests whole = read_both(logs[0], logs[1]), joined = read_both(logs[0], added);
    assert(whole.reached == joined.reached);
    for (int index = 0; index < CAMPAIGN_LEVELS; index++)
        for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
            struct level_result a = whole.results[index][skill], b = joined.results[index][skill];
            assert(a.design != designs[index] || (a.ticks == b.ticks && a.score == b.score &&
                                                  a.kills == b.kills && a.secrets == b.secrets));
        }
    free(added.bytes);
    free(logs[0].bytes);
    free(logs[1].bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer log = {0};
    buffer_add(&log, data, size);
    /* The same bytes as a type and a payload, to get past the checksum. */
    if (size > 0 && size < UINT8_MAX)
        fuzz_put_record(&log, data[0], data + 1, size - 1);
    check(&log);
    check_joining(data, size);

    struct level_choice level = {3, SKILL_HARD};
    bests_put_result(&log, level, (struct level_result){.design = 7, .ticks = 1});
    struct bests bests = bests_read((struct text){log.bytes, log.size}, designs);
    assert(bests_of(&bests, level).ticks == 1);
    free(log.bytes);
    return 0;
}
