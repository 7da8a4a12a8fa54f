#include "host/fingerprint.h"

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
