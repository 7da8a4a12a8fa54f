#include "base/lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static struct span trim_end(struct span span)
{
    while (span.length > 0 && letter_is_blank(span.start[span.length - 1]))
        span.length--;
    return span;
}

struct lines lines_start(const char *bytes, size_t size)
{
    bool marked = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    return (struct lines){.next = bytes + (marked ? 3 : 0), .end = bytes + size};
}

bool lines_next(struct lines *lines, struct span *line)
{
    const char *at = lines->next;
    if (at == lines->end)
        return false;
    while (at < lines->end && *at != '\n' && *at != '\r')
        at++;
    *line = trim_end((struct span){lines->next, (int)(at - lines->next)});
    if (at < lines->end && *at == '\r')
        at++;
    if (at < lines->end && *at == '\n')
        at++;
    lines->next = at;
    lines->number++;
    return true;
}

struct span span_trim(struct span span)
{
    while (span.length > 0 && letter_is_blank(*span.start)) {
        span.start++;
        span.length--;
    }
    return trim_end(span);
}

struct span span_take_word(struct span *rest)
{
    struct span all = span_trim(*rest);
    int length = 0;
    while (length < all.length && !letter_is_blank(all.start[length]))
        length++;
    *rest = span_trim((struct span){all.start + length, all.length - length});
    return (struct span){all.start, length};
}

struct span span_take_until(struct span *rest, char mark)
{
    struct span all = *rest;
    const char *found = all.length > 0 ? memchr(all.start, mark, (size_t)all.length) : NULL;
    int length = found ? (int)(found - all.start) : all.length;
    *rest = found ? (struct span){found + 1, all.length - length - 1} : (struct span){0};
    return (struct span){all.start, length};
}

void span_quote(struct span span, char *out, int size)
{
    for (int i = 0; i < span.length && i < size - 1; i++)
        *out++ = (char)(span.start[i] >= ' ' && span.start[i] <= '~' ? span.start[i] : '?');
    *out = '\0';
}

bool span_is(struct span span, const char *word)
{
    return strlen(word) == (size_t)span.length &&
           strncasecmp(span.start, word, (size_t)span.length) == 0;
}

int span_find(struct span span, const char *const *words, int count)
{
    for (int index = 0; index < count; index++)
        if (words[index] && span_is(span, words[index]))
            return index;
    return -1;
}

bool span_to_integer(struct span span, long long low, long long high, long long *out)
{
    char digits[32];
    if (span.length == 0 || span.length >= (int)sizeof digits)
        return false;
    memcpy(digits, span.start, (size_t)span.length);
    digits[span.length] = '\0';
    char *end;
    errno = 0;
    long long value = strtoll(digits, &end, 10);
    if (errno != 0 || end != digits + span.length || value < low || value > high)
        return false;
    *out = value;
    return true;
}

struct span span_of(const char *string)
{
    return (struct span){string, (int)strlen(string)};
}
