#include "records/bests.h"

#include <stdlib.h>

#include "base/util.h"
#include "journal/format.h"

enum { RECORD_RESULT = 'B', RECORD_STATE = 'S', DAMAGE = -1 };
enum { EVERY_LEVEL = (2 << CAMPAIGN_LEVELS) - 2 };

struct logged_result {
    struct level_choice level;
    struct level_result result;
};

struct logged_state {
    int reached, damage_known;
};

static void code_result(struct codec *codec, void *object)
{
    struct level_choice *level = &((struct logged_result *)object)->level;
    struct level_result *result = &((struct logged_result *)object)->result;
    level->number = codec_int(codec, level->number, 1, CAMPAIGN_LEVELS);
    level->skill = (enum skill)codec_int(codec, (int)level->skill, 1, SKILL_COUNT - 1);
    result->design = codec_number(codec, result->design, 8, UINT64_MAX);
    result->ticks = codec_int(codec, result->ticks, 4, JOURNAL_TICK_LIMIT);
    result->score = codec_int(codec, result->score, 4, SCORE_LIMIT);
    result->kills = codec_int(codec, result->kills, 2, UINT16_MAX);
    result->kill_total = codec_int(codec, result->kill_total, 2, UINT16_MAX);
    result->secrets = codec_int(codec, result->secrets, 2, UINT16_MAX);
    result->secret_total = codec_int(codec, result->secret_total, 2, UINT16_MAX);
    codec->bad |= level->number == 0 || result->ticks == 0;
}

static void code_state(struct codec *codec, void *object)
{
    struct logged_state *state = object;
    state->reached = codec_int(codec, state->reached, 2, EVERY_LEVEL);
    state->damage_known = codec_int(codec, state->damage_known, 4, INT_MAX);
}

void bests_put_result(struct buffer *log, struct level_choice level, struct level_result result)
{
    record_put(log, RECORD_RESULT, code_result, &(struct logged_result){level, result});
}

void bests_put_state(struct buffer *log, const struct bests *bests)
{
    record_put(log, RECORD_STATE, code_state,
               &(struct logged_state){(int)bests->reached, bests->damage_known});
}

static unsigned raise_to(int *best, int figure, unsigned bit)
{
    bool better = figure > *best;
    *best = int_max(*best, figure);
    return better ? bit : 0;
}

static unsigned improve(struct level_result *best, struct level_result result)
{
    if (best->ticks == 0 || best->design != result.design) {
        *best = result;
        return BEST_TIME | BEST_SCORE | BEST_KILLS | BEST_SECRETS;
    }
    unsigned bettered = result.ticks < best->ticks ? BEST_TIME : 0;
    best->ticks = int_min(best->ticks, result.ticks);
    best->kill_total = int_max(best->kill_total, result.kill_total);
    return bettered | raise_to(&best->score, result.score, BEST_SCORE) |
           raise_to(&best->kills, result.kills, BEST_KILLS) |
           raise_to(&best->secrets, result.secrets, BEST_SECRETS);
}

unsigned bests_add(struct bests *bests, struct level_choice level, struct level_result result)
{
    bests->reached |= (3u << level.number) & EVERY_LEVEL;
    bests->latest = level;
    return improve(&bests->results[level.number - 1][level.skill], result);
}

/* A record, or one byte of damage. A record of another type is a later version's, and is sound. */
struct log_item {
    int type; /* or DAMAGE */
    struct text bytes;
    struct logged_result logged;
    struct logged_state state;
};

static bool next_item(struct text *rest, struct log_item *item)
{
    /* Looking no further than a record can reach keeps the search through damage quick. */
    enum { LONGEST_RECORD = 128 };
    if (rest->size == 0)
        return false;
    struct text ahead = {rest->bytes, rest->size < LONGEST_RECORD ? rest->size : LONGEST_RECORD};
    struct record record;
    size_t size = 0;
    *item = (struct log_item){0};
    bool sound = record_read(ahead, &size, &record) == RECORD_WHOLE &&
                 (record.type != RECORD_RESULT || record_get(record, code_result, &item->logged)) &&
                 (record.type != RECORD_STATE || record_get(record, code_state, &item->state));
    item->type = sound ? record.type : DAMAGE;
    item->bytes = (struct text){rest->bytes, sound ? size : 1};
    *rest = (struct text){rest->bytes + item->bytes.size, rest->size - item->bytes.size};
    return true;
}

static void take_result(struct bests *bests, struct logged_result logged, uint64_t design)
{
    struct level_result best = bests_of(bests, logged.level);
    if (logged.result.design == design || best.ticks == 0 || best.design != design)
        bests_add(bests, logged.level, logged.result);
}

struct bests bests_read(struct text log, const uint64_t designs[CAMPAIGN_LEVELS])
{
    struct bests bests = {0};
    for (struct log_item item; next_item(&log, &item);) {
        bests.damaged += item.type == DAMAGE;
        if (item.type == RECORD_RESULT) {
            take_result(&bests, item.logged, designs[item.logged.level.number - 1]);
        } else if (item.type == RECORD_STATE) {
            bests.reached |= (unsigned)item.state.reached;
            bests.damage_known = item.state.damage_known;
        }
    }
    return bests;
}

/* `results` is an array, with one for each level, skill and design. */
static void gather(struct buffer *results, struct logged_result logged)
{
    for (size_t offset = 0; offset < results->size; offset += sizeof logged) {
        struct logged_result *held = (void *)(results->bytes + offset);
        if (held->level.number == logged.level.number && held->level.skill == logged.level.skill &&
            held->result.design == logged.result.design) {
            improve(&held->result, logged.result);
            return;
        }
    }
    buffer_add(results, &logged, sizeof logged);
}

/* What cannot be read is carried over as it is, so that the player is still told of damage. */
struct buffer bests_to_join(struct text own, struct text other)
{
    static const uint64_t any[CAMPAIGN_LEVELS];
    struct bests before = bests_read(own, any), joined = bests_read(other, any);
    struct buffer out = {0}, results = {0};
    for (struct log_item item; next_item(&other, &item);)
        if (item.type == RECORD_RESULT)
            gather(&results, item.logged);
        else if (item.type != RECORD_STATE)
            buffer_add(&out, item.bytes.bytes, item.bytes.size);
    for (size_t offset = 0; offset < results.size; offset += sizeof(struct logged_result))
        record_put(&out, RECORD_RESULT, code_result, results.bytes + offset);
    free(results.bytes);
    joined.damage_known =
        int_min(joined.damage_known, joined.damaged) + int_min(before.damage_known, before.damaged);
    bests_put_state(&out, &joined);
    return out;
}
