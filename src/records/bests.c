#include "records/bests.h"

#include "base/util.h"
#include "journal/format.h"

enum { RECORD_RESULT = 'B', RECORD_STATE = 'S', EVERY_LEVEL = (2 << CAMPAIGN_LEVELS) - 2 };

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

unsigned bests_add(struct bests *bests, struct level_choice level, struct level_result result)
{
    struct level_result *best = &bests->results[level.number - 1][level.skill];
    bests->reached |= (3u << level.number) & EVERY_LEVEL;
    bests->latest = level;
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

/* A record of another type is a later version's, and no damage. */
static bool take(struct bests *bests, struct record record)
{
    struct logged_result logged = {0};
    struct logged_state state = {0};
    if (record.type == RECORD_RESULT) {
        if (!record_get(record, code_result, &logged))
            return false;
        bests_add(bests, logged.level, logged.result);
    } else if (record.type == RECORD_STATE) {
        if (!record_get(record, code_state, &state))
            return false;
        bests->reached |= (unsigned)state.reached;
        bests->damage_known = state.damage_known;
    }
    return true;
}

struct bests bests_read(struct text log)
{
    /* Looking no further than a record can reach keeps the search through damage quick. */
    enum { LONGEST_RECORD = 128 };
    struct bests bests = {0};
    for (size_t offset = 0; offset < log.size;) {
        size_t left = log.size - offset, size = 0;
        struct text ahead = {log.bytes + offset, left < LONGEST_RECORD ? left : LONGEST_RECORD};
        struct record record;
        bool sound = record_read(ahead, &size, &record) == RECORD_WHOLE && take(&bests, record);
        bests.damaged += !sound;
        offset += sound ? size : 1;
    }
    return bests;
}
