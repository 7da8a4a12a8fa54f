#include "base/json.h"

#include <stdbool.h>

static bool is_plain(char byte)
{
    return (unsigned char)byte >= ' ' && byte != '"' && byte != '\\';
}

void json_put_string(FILE *out, const char *text)
{
    fputc('"', out);
    while (*text) {
        size_t length = 0;
        while (is_plain(text[length]))
            length++;
        fwrite(text, 1, length, out);
        text += length;
        if (*text == '"' || *text == '\\')
            fprintf(out, "\\%c", *text++);
        else if (*text)
            fprintf(out, "\\u%04x", *text++);
    }
    fputc('"', out);
}
