#include "base/json.h"

void json_put_string(FILE *out, const char *text)
{
    static const char digits[] = "0123456789abcdef";
    putc('"', out);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ') {
            char escape[] = {'\\', 'u', '0', '0', digits[*byte / 16], digits[*byte % 16]};
            fwrite(escape, 1, sizeof escape, out);
            continue;
        }
        if (*byte == '"' || *byte == '\\')
            putc('\\', out);
        putc_unlocked(*byte, out);
    }
    putc('"', out);
}
