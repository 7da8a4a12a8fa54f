/*
 * What a host reads: origins, the message of the day, sshd's word on a guest, and a guest's text.
 */
#include "support/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/address.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "host/code.h"
#include "host/identity.h"
#include "host/log.h"
#include "host/motd.h"
#include "host/origin.h"
#include "match/chat.h"
#include "match/word.h"

static void try_origin(struct span text)
{
    struct guest_origin origin, again;
    struct problem problem;
    if (!origin_read(text, &origin, &problem))
        return;
    bool read = origin_read(span_of(origin.text), &again, &problem);
    assert(read && strcmp(origin.text, again.text) == 0 && origin_contains(&origin, &again));
}

static void try_sshd(const char *text)
{
    char key[FINGERPRINT_SIZE];
    setenv("SSH_USER_AUTH", fuzz_write(HOME_STATE, "methods", text, strlen(text)), 1);
    identity_key(key);
    assert(!*key || fingerprint_read(span_of(key), (char[FINGERPRINT_SIZE]){""}));

    struct address address = address_of(text);
    assert(strcmp(address_of(address.text).text, address.text) == 0);
    struct connection first, second;
    if (address_parse_connection(text, &first))
        assert(address_parse_connection(text, &second) && address_same_connection(&first, &second));
}

/* Each reader leaves its own output as it is. */
static void try_typed(const char *text)
{
    char once[CHAT_SIZE], twice[CHAT_SIZE];
    struct problem problem;
    if (chat_clean(text, once))
        assert(fuzz_is_printable(once) && utf8_width(once) <= CHAT_COLUMNS &&
               chat_clean(once, twice) && strcmp(once, twice) == 0);
    if (word_read(text, once, &problem))
        assert(word_read(once, twice, &problem) && strcmp(once, twice) == 0);
    if (code_read(text, once))
        assert(code_read(once, twice) && strcmp(once, twice) == 0);
    if (name_check(text, &problem))
        assert(name_check_stored(text, &problem) && fuzz_is_printable(text) &&
               strlen(text) < NAME_SIZE && utf8_width(text) <= NAME_COLUMNS);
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
    try_sshd(text);
    try_typed(text);
    code_hide(text);
    free(text);
    return 0;
}
