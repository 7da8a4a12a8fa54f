/* UTF-8 and character widths, whatever locale the player has, or if the system has none. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID 0xFFFDu

/* The character at `*text`, which then moves past it; 0 at the end, UTF8_INVALID for a bad byte. */
uint32_t utf8_next(const char **text);

/* Writes `code` and a NUL to `out`, which has room for 8 bytes. Returns the length. */
size_t utf8_put(uint32_t code, char *out);

/* Columns that `code` takes: 0, 1 or 2, or -1 if it cannot be printed. */
int utf8_code_width(uint32_t code);

/* Columns that `text` takes, with 1 for each character that cannot be printed. */
int utf8_width(const char *text);
