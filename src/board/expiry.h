/* When an entry leaves its board, unless better ones push it off sooner. Times are Unix times. */
#pragma once

#include "scores/entry.h"

int64_t expiry_of(const struct entry *entry);

struct time_left {
    char text[24];
};

/* As "21d", "47h" or "<1h". */
struct time_left expiry_describe(const struct entry *entry, int64_t now);
