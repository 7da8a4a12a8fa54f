/* Splits text into lines, the same whichever editor saved it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A piece of a longer text; not NUL-terminated. */
struct span {
    const char *start;
    int length;
};

struct lines {
    const char *next, *end;
    int number; /* of the line last returned, from 1 */
};

static inline bool letter_is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static inline char letter_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* Skips a byte order mark. */
struct lines lines_start(const char *bytes, size_t size);

/* The next line, without its LF, CRLF or CR and without trailing blanks; indentation stays. */
bool lines_next(struct lines *lines, struct span *line);

struct span span_trim(struct span span);

/* Takes the next blank-separated word off the front of `rest`; empty when there is none. */
struct span span_take_word(struct span *rest);

/*
 * Takes what is before `mark`, and the mark. With no mark it takes all: `rest->start` is then NULL.
 */
struct span span_take_until(struct span *rest, char mark);

/* For a message: as much as fits, with '?' for each byte that is not printable ASCII. */
void span_quote(struct span span, char *out, int size);

/* Ignores letter case. */
bool span_is(struct span span, const char *word);

/* The index of `span` among `count` words, ignoring letter case, or -1. */
int span_find(struct span span, const char *const *words, int count);

/* Reads a whole decimal number from `low` to `high`. */
bool span_to_integer(struct span span, long long low, long long high, long long *out);

struct span span_of(const char *string);
