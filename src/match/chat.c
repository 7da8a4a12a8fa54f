#include "match/chat.h"

#include <string.h>

#include "base/utf8.h"

enum { MARKS_PER_LETTER = 2 }; /* a pile of accents would spill over other lines */

static uint32_t printable(uint32_t code)
{
    if (code < ' ')
        return ' ';
    return code == UTF8_INVALID || utf8_code_width(code) < 0 ? '?' : code;
}

bool chat_clean(const char *typed, char out[CHAT_SIZE])
{
    size_t size = 0, trimmed = 0;
    for (int columns = 0, marks = MARKS_PER_LETTER; *typed;) {
        char bytes[8];
        uint32_t code = printable(utf8_next(&typed));
        int width = utf8_code_width(code);
        if ((code == ' ' && size == 0) || (width == 0 && marks >= MARKS_PER_LETTER))
            continue;
        size_t length = utf8_put(code, bytes);
        if ((columns += width) > CHAT_COLUMNS || size + length >= CHAT_SIZE)
            break;
        marks = code == ' ' ? MARKS_PER_LETTER : width == 0 ? marks + 1 : 0;
        memcpy(out + size, bytes, length);
        size += length;
        trimmed = code == ' ' ? trimmed : size;
    }
    out[trimmed] = '\0';
    return trimmed > 0;
}
