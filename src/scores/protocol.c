#include "scores/protocol.h"

#include <limits.h>
#include <string.h>

#include "base/util.h"

const char *const verdict_words[VERDICT_COUNT] = {
    [VERDICT_OK] = "ok",       [VERDICT_REFUSED] = "refused", [VERDICT_TOKEN] = "token",
    [VERDICT_LATER] = "later", [VERDICT_FAILED] = "failed",   [VERDICT_USAGE] = "usage",
};

void protocol_token(int score, int seconds, const char *salt, char out[DIGEST_SIZE])
{
    char text[2 * sizeof "-2147483648_" + DIGEST_SIZE];
    int length = snprintf(text, sizeof text, "%d_%d_%.32s", score, seconds, salt);
    MD5Data((const uint8_t *)text, (size_t)length, out);
}

bool protocol_take_number(struct span *rest, long long most, long long *out)
{
    return span_to_integer(span_take_word(rest), 0, most, out);
}

bool protocol_take_name(struct span rest, char out[NAME_SIZE], struct problem *problem)
{
    char name[4 * NAME_SIZE];
    rest = span_trim(rest);
    snprintf(name, sizeof name, "%.*s", rest.length, rest.start);
    if (!name_check_stored(name, problem))
        return false;
    memcpy(out, name, strlen(name) + 1);
    return true;
}

void protocol_put_entry(FILE *out, const struct entry *entry)
{
    fprintf(out, "%lld %lld %d %d %d %d %d %d %s\n", (long long)entry->id,
            (long long)entry->submitted, entry->score, entry->ticks, entry->levels,
            (int)entry->skill, entry->won, entry->bot, entry->name);
}

bool protocol_get_entry(struct span line, struct entry *out)
{
    static const long long most[] = {INT64_MAX, INT64_MAX,       INT_MAX, INT_MAX,
                                     INT_MAX,   SKILL_COUNT - 1, 1,       1};
    long long field[COUNT(most)];
    for (int i = 0; i < COUNT(most); i++)
        if (!protocol_take_number(&line, most[i], &field[i]))
            return false;
    *out = (struct entry){.id = field[0],
                          .submitted = field[1],
                          .score = (int)field[2],
                          .ticks = (int)field[3],
                          .levels = (int)field[4],
                          .skill = (enum skill)field[5],
                          .won = field[6],
                          .bot = field[7]};
    struct problem problem;
    return protocol_take_name(line, out->name, &problem);
}
