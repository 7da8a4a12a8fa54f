#include "content/level/attribute.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"

struct attribute attribute_take(struct span *rest)
{
    struct span value = span_take_until(rest, ','), word = span_take_word(&value);
    *rest = span_trim(*rest);
    return (struct attribute){word, value};
}

static bool ends_item(char letter)
{
    return letter == ',' || letter_is_blank(letter);
}

struct span attribute_take_item(struct span *rest)
{
    const char *start = rest->start, *end = start + rest->length;
    while (start < end && ends_item(*start))
        start++;
    const char *after = start;
    while (after < end && !ends_item(*after))
        after++;
    *rest = span_trim((struct span){after, (int)(end - after)});
    return (struct span){start, (int)(after - start)};
}

void attribute_refuse(struct level_parser *parser, struct span word, const char *const *words,
                      int count, const char *complaint)
{
    struct suggestion suggestion = {.typed = word};
    suggestion_offer_all(&suggestion, words, count);
    parser_suggest(parser, &suggestion, complaint);
}

bool attribute_is_name(struct level_parser *parser, struct span name)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    bool good = name.length > 0 && name.length < LEVEL_NAME_SIZE;
    for (int i = 0; good && i < name.length; i++)
        good = memchr(letters, name.start[i], sizeof letters - 1) != NULL;
    return good || parser_reject(parser, name,
                                 "is not a name: one word of up to 31 letters, digits and hyphens");
}

void parser_read_style(struct level_parser *parser, enum style_field field, struct span value,
                       struct style *style)
{
    style->has[field] = true;
    if (field != STYLE_LIGHT) {
        if (attribute_is_name(parser, value))
            style->value[field] = parser_surface(parser, value, parser_word_place(parser, value));
        return;
    }
    long long percent = 0;
    if (value.length > 1 && value.start[value.length - 1] == '%')
        value.length--;
    if (span_to_integer(span_trim(value), 0, 100, &percent))
        style->value[field] = (uint8_t)(percent * UINT8_MAX / 100);
    else
        parser_reject(parser, value, "is not a light: give a whole number from 0 to 100");
}

uint8_t attribute_channel(struct level_parser *parser, struct span name)
{
    if (!attribute_is_name(parser, name))
        return 0;
    char wanted[LEVEL_NAME_SIZE] = {0};
    memcpy(wanted, name.start, name.length);
    for (int i = 0; i < parser->channel_count; i++)
        if (span_is(parser->channels[i], wanted))
            return (uint8_t)(i + 1);
    if (parser->channel_count == LEVEL_CHANNEL_LIMIT) {
        parser_fault(parser, parser_word_place(parser, name),
                     "a level can have at most %d channels", LEVEL_CHANNEL_LIMIT);
        return 0;
    }
    parser->channels[parser->channel_count++] = name;
    return (uint8_t)parser->channel_count;
}

uint8_t attribute_choice(struct level_parser *parser, struct span value, const char *const *words,
                         int count, const char *complaint)
{
    int index = span_find(value, words, count);
    if (index < 0)
        attribute_refuse(parser, value, words, count, complaint);
    return (uint8_t)int_max(index, 0);
}

int attribute_number(struct level_parser *parser, struct span word, int low, int high)
{
    long long number = 0;
    if (span_to_integer(word, low, high, &number))
        return (int)number;
    char complaint[64];
    snprintf(complaint, sizeof complaint, "is not a whole number from %d to %d", low, high);
    parser_reject(parser, word, complaint);
    return low;
}

/* As a number, or as in a grid. */
uint8_t attribute_height(struct level_parser *parser, struct span word)
{
    long long height = word.length == 1 ? parser_height_of(letter_lower(word.start[0])) : NO_HEIGHT;
    if (height != NO_HEIGHT || span_to_integer(word, 0, HIGHEST_EIGHTHS, &height))
        return (uint8_t)height;
    parser->guessed = true;
    parser_reject(parser, word, "is not a height: a whole number from 0 to 35, or a letter");
    return 0;
}

bool attribute_flag(struct level_parser *parser, struct attribute attribute)
{
    return attribute.value.length == 0 ||
           parser_reject(parser, attribute.value, "needs a comma before it");
}
