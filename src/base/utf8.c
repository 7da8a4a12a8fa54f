#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

#include "base/platform.h"

uint32_t utf8_next(const char **text)
{
    unsigned char first = (unsigned char)**text;
    if (first < 0x80) {
        *text += first != 0;
        return first;
    }
    wchar_t wide = 0;
    mbstate_t state = {0};
    locale_t before = uselocale(platform_utf8_locale());
    size_t length = mbrtowc(&wide, *text, strnlen(*text, 4), &state);
    uselocale(before);
    bool valid = length <= 4 && (uint32_t)wide <= 0x10FFFF;
    *text += valid ? length : 1;
    return valid ? (uint32_t)wide : UTF8_INVALID;
}

size_t utf8_put(uint32_t code, char *out)
{
    size_t length = 1;
    if (code < 0x80) {
        out[0] = (char)code;
    } else {
        mbstate_t state = {0};
        locale_t before = uselocale(platform_utf8_locale());
        length = wcrtomb(out, (wchar_t)code, &state);
        uselocale(before);
    }
    length = length <= 6 ? length : 0;
    out[length] = '\0';
    return length;
}

int utf8_code_width(uint32_t code)
{
    if (code < 0x80)
        return code >= ' ' && code != 0x7F ? 1 : -1;
    /* These reorder or break the text around them, so they count as control characters. */
    if (code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
        (code >= 0x2066 && code <= 0x2069))
        return -1;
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
