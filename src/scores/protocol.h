/* What passes between the keeper and its clients. glyphfire-scores(6) describes it. */
#pragma once

#include <md5.h>
#include <stdio.h>

#include "base/lines.h"
#include "base/status.h"
#include "scores/entry.h"

enum { DIGEST_SIZE = MD5_DIGEST_STRING_LENGTH };

/* The first word of a reply. After any but the first, the rest of the line is the reason. */
enum verdict {
    VERDICT_OK,
    VERDICT_REFUSED,
    VERDICT_TOKEN, /* wrong or stale */
    VERDICT_LATER, /* rate-limited or busy */
    VERDICT_FAILED,
    VERDICT_USAGE,
    VERDICT_COUNT
};

extern const char *const verdict_words[VERDICT_COUNT];

/* `salt` is the digest that the keeper hands out. */
void protocol_token(int score, int seconds, const char *salt, char out[DIGEST_SIZE]);

/* Takes the next word off `rest`, as a number from 0 to `most`. */
bool protocol_take_number(struct span *rest, long long most, long long *out);

/* The rest of a line, as a name that is fit to show. */
bool protocol_take_name(struct span rest, char out[NAME_SIZE], struct problem *problem);

void protocol_put_entry(FILE *out, const struct entry *entry);
bool protocol_get_entry(struct span line, struct entry *out);
