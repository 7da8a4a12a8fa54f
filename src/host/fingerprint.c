#include "host/fingerprint.h"

#include <sha2.h>
#include <stdio.h>
#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool fingerprint_read(struct span text, char fingerprint[FINGERPRINT_SIZE])
{
    struct span prefix = {text.start, sizeof FINGERPRINT_PREFIX - 1};
    if (text.length == FINGERPRINT_SIZE && text.start[text.length - 1] == '=')
        text.length--;
    if (text.length != FINGERPRINT_SIZE - 1 || !span_is(prefix, FINGERPRINT_PREFIX))
        return false;
    for (int index = prefix.length; index < text.length; index++)
        if (!memchr(digits, text.start[index], sizeof digits - 1))
            return false;
    snprintf(fingerprint, FINGERPRINT_SIZE, FINGERPRINT_PREFIX "%.*s", FINGERPRINT_DIGITS,
             text.start + prefix.length);
    return true;
}

static bool digest_key(struct span key, uint8_t digest[SHA256_DIGEST_LENGTH])
{
    SHA2_CTX context;
    SHA256Init(&context);
    unsigned held = 0;
    for (int index = 0, bits = 0; index < key.length && key.start[index] != '='; index++) {
        const char *digit = memchr(digits, key.start[index], sizeof digits - 1);
        if (!digit)
            return false;
        held = (held & 0xFF) << 6 | (unsigned)(digit - digits);
        bits += 6;
        if (bits >= 8)
            SHA256Update(&context, &(uint8_t){(uint8_t)(held >> (bits -= 8))}, 1);
    }
    SHA256Final(digest, &context);
    return key.length > 0;
}

bool fingerprint_of_key(struct span key, char fingerprint[FINGERPRINT_SIZE])
{
    uint8_t digest[SHA256_DIGEST_LENGTH + 1] = {0};
    if (!digest_key(key, digest))
        return false;
    char *next = stpcpy(fingerprint, FINGERPRINT_PREFIX);
    for (int bit = 0; bit < 6 * FINGERPRINT_DIGITS; bit += 6)
        *next++ = digits[(digest[bit / 8] << 8 | digest[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    *next = '\0';
    return true;
}
