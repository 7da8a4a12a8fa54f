/* What a host reads: a line of bans, the message of the day, a key, and a guest's text for the log.
 */
#include "support/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/log.h"
#include "host/motd.h"
#include "host/origin.h"

static void try_origin(struct span text)
{
    struct guest_origin origin, again;
    struct problem problem;
    if (!origin_read(text, &origin, &problem))
        return;
    bool read = origin_read(span_of(origin.text), &again, &problem);
    assert(read && strcmp(origin.text, again.text) == 0 && origin_contains(&origin, &again));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(memory_new(size + 1, 1), data, size), key[FINGERPRINT_SIZE];
    struct lines lines = lines_start(text, strlen(text));
    struct motd motd;
    if (motd_parse("fuzz", lines, &motd, &(struct problem){""}))
        assert(!strpbrk(motd_join(&motd).text, "\n\r\t\033"));
    for (struct span line; lines_next(&lines, &line);)
        try_origin(line);
    if (fingerprint_of_key(span_of(text), key))
        assert(fingerprint_read(span_of(key), (char[FINGERPRINT_SIZE]){""}));
    struct quotation quoted = host_log_quote(text);
    assert(strcmp(strpbrk(quoted.text + 1, "\"\n\r\033"), "\"") == 0);
    free(text);
    return 0;
}
