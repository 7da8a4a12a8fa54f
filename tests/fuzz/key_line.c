/* An authorized_keys file. A line that is accepted names a key that lies within it. */
#include <stdlib.h>

#include "server/key_line.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lines lines = lines_start((const char *)data, size);
    struct key_line key;
    for (struct span line; lines_next(&lines, &line);) {
        if (!key_line_parse(line, &key, &(struct problem){0}))
            continue;
        if (key.base64.start <= line.start ||
            key.base64.start + key.base64.length > line.start + line.length)
            abort();
        key_line_applies(&key, "192.0.2.1", 0);
        key_line_applies(&key, "2001:db8::1", 0);
    }
    return 0;
}
