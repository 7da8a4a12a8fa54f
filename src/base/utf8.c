#include "base/utf8.h"

#include <stdbool.h>
#include <wchar.h>

#include "base/platform.h"
#include "base/util.h"

/* The C library's own conversions need a locale, and a small system may have none. */
static size_t encoded_length(uint32_t code)
{
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return 0;
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

uint32_t utf8_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80)
        return bytes[0];
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    uint32_t code = bytes[0] & (0xFFu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (bytes[0] < 0xC0 || encoded_length(code) != length)
        return UTF8_INVALID;
    *text += length - 1;
    return code;
}

size_t utf8_put(uint32_t code, char *out)
{
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = encoded_length(code);
    for (size_t i = length; i > 1; i--, code >>= 6)
        out[i - 1] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(leads[length] | code);
    out[length] = '\0';
    return length;
}

/* With no locale: the alphabets and symbols that are known to take one cell, and no others. */
static int known_width(uint32_t code)
{
    static const uint32_t narrow[][2] = {
        {0xA0, 0xAC},     {0xAE, 0x2FF},    {0x391, 0x3A1},   {0x3A3, 0x482},   {0x48A, 0x52F},
        {0x1E00, 0x1EFF}, {0x2010, 0x2027}, {0x2030, 0x205E}, {0x2190, 0x2319}, {0x23CE, 0x23CE},
        {0x2500, 0x25FC}, {0x2600, 0x2613}, {0x2660, 0x266F}, {0x2713, 0x2727},
    };
    for (int i = 0; i < COUNT(narrow); i++)
        if (code >= narrow[i][0] && code <= narrow[i][1])
            return 1;
    return -1;
}

int utf8_code_width(uint32_t code)
{
    if (code < 0x80)
        return code >= ' ' && code != 0x7F ? 1 : -1;
    /* These reorder or break the text around them, so they count as control characters. */
    if (code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
        (code >= 0x2066 && code <= 0x2069))
        return -1;
    if (!platform_utf8_locale())
        return known_width(code);
    locale_t before = uselocale(platform_utf8_locale());
    int width = wcwidth((wchar_t)code);
    uselocale(before);
    return width;
}

int utf8_width(const char *text)
{
    int total = 0;
    while (*text) {
        int width = utf8_code_width(utf8_next(&text));
        total += width < 0 ? 1 : width;
    }
    return total;
}
