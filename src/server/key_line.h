/* One line of an authorized_keys file, as sshd(8) describes it. */
#pragma once

#include <time.h>

#include "base/lines.h"
#include "base/problem.h"

/* The spans point into the line. */
struct key_line {
    struct span type, base64;
    struct span from;                     /* its start is NULL if any address will do */
    char expiry[sizeof "YYYYMMDDHHMMSS"]; /* empty for none */
    bool expiry_is_utc;
};

/* Fails for a line that is malformed, or that has a restriction which this server cannot keep. */
bool key_line_parse(struct span line, struct key_line *key, struct problem *cause);

/* Whether its options let the key in from a numeric address at that time. */
bool key_line_applies(const struct key_line *key, const char *address, time_t now);
