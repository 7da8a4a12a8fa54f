#include "base/key.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/util.h"

enum { THOUSAND = 1000, QUOTED_LENGTH = 40 };

static const struct config_word switches[] = {{"on", true}, {"off", false}, {0}};
static const struct config_word other_switches[] = {
    {"yes", true}, {"true", true}, {"1", true}, {"no", false}, {"false", false}, {"0", false}, {0}};

const struct config_type config_switch = {.words = switches, .synonyms = other_switches};

int config_key_get(const struct config_key *key, const void *object)
{
    assert(key->size == sizeof(bool) || key->size == sizeof(int));
    const void *field = (const char *)object + key->offset;
    return key->size == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

void config_key_set(const struct config_key *key, void *object, int value)
{
    assert(key->size == sizeof(bool) || key->size == sizeof(int));
    void *field = (char *)object + key->offset;
    if (key->size == sizeof(bool))
        *(bool *)field = value;
    else
        *(int *)field = value;
}

static bool read_word(const struct config_word *words, struct span text, int *out)
{
    for (; words && words->word; words++) {
        *out = words->value;
        if (span_is(text, words->word))
            return true;
    }
    return false;
}

/* strtod would bring the locale and the machine's rounding into the rules. */
static bool read_thousandths(struct span text, int64_t *out)
{
    int64_t value = 0, place = THOUSAND;
    bool fraction = false;
    for (int i = 0; i < text.length; i++) {
        int digit = text.start[i] - '0';
        if (text.start[i] == '.' && !fraction)
            fraction = true;
        else if (digit < 0 || digit > 9 || value > INT32_MAX || (place <= 1 && digit > 0))
            return false;
        else
            value = fraction ? value + digit * (place /= 10) : value * 10 + digit * place;
    }
    *out = value;
    return text.length > (fraction ? 1 : 0);
}

static int64_t thousandths(double bound)
{
    assert(bound >= 0);
    return ((int64_t)(bound * 2 * THOUSAND) + 1) / 2;
}

static bool read_decimal(const struct config_key *key, struct span text, int *out)
{
    const struct config_type *type = key->type;
    assert(type->times > 0 && type->over > 0);
    int64_t value, over = (int64_t)type->over * THOUSAND;
    if (!read_thousandths(text, &value) || value < thousandths(key->low) ||
        value > thousandths(key->high) || (type->number == NUMBER_WHOLE && value % THOUSAND))
        return false;
    *out = (int)((value * type->times + over / 2) / over);
    return true;
}

static bool read_integer(const struct config_key *key, struct span text, int *out)
{
    long long value;
    if (!span_to_integer(text, (long long)key->low, (long long)key->high, &value))
        return false;
    *out = (int)value;
    return true;
}

static bool read_number(const struct config_key *key, struct span text, int *out)
{
    const struct config_type *type = key->type;
    int length = type->suffix ? text.length - (int)strlen(type->suffix) : 0;
    if (length > 0 &&
        span_is((struct span){text.start + length, text.length - length}, type->suffix))
        text = span_trim((struct span){text.start, length});
    return type->number != NUMBER_NONE &&
           (type->number == NUMBER_INTEGER ? read_integer : read_decimal)(key, text, out);
}

bool config_key_parse(const struct config_key *key, void *object, struct span text,
                      struct problem *cause)
{
    int value;
    if (read_word(key->type->words, text, &value) || read_number(key, text, &value) ||
        read_word(key->type->synonyms, text, &value)) {
        config_key_set(key, object, value);
        return true;
    }
    char values[sizeof cause->text];
    config_key_describe(key, values, sizeof values);
    return problem_set(cause, "%s must be %s, not '%.*s'", key->name, values,
                       int_min(text.length, QUOTED_LENGTH), text.start);
}

void config_key_describe(const struct config_key *key, char *out, size_t size)
{
    const struct config_type *type = key->type;
    bool numeric = type->number != NUMBER_NONE;
    struct buffer words = {0};
    for (const struct config_word *word = type->words; word && word->word; word++) {
        int left = !word[1].word ? numeric : 1 + (word[2].word || numeric);
        const char *joint = left > 1 ? ", " : left == 1 ? " or " : "";
        buffer_add(&words, word->word, strlen(word->word));
        buffer_add(&words, joint, strlen(joint));
    }
    size_t length = (size_t)snprintf(out, size, "%s", words.bytes ? words.bytes : "");
    if (numeric && length < size)
        snprintf(out + length, size - length, "%s%s%.10g to %.10g%s", type->unit ? type->unit : "",
                 type->unit ? ", from " : "", key->low, key->high,
                 type->number == NUMBER_DECIMAL ? " with at most 3 decimals" : "");
    free(words.bytes);
}
