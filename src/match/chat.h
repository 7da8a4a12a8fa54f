/* A line of chat, and its limits. */
#pragma once

#include <stdint.h>

#include "base/name.h"

enum {
    CHAT_COLUMNS = 60,
    CHAT_SIZE = 4 * CHAT_COLUMNS + 1,
    CHAT_BURST = 4,
    CHAT_INTERVAL_SECONDS = 2, /* between lines, once a burst is spent */
};

struct chat_line {
    int seat;
    uint64_t tag; /* the speaker's, whom a game's roster may not have yet */
    char name[NAME_SIZE];
    char text[CHAT_SIZE];
};

/* Makes printable UTF-8 of any bytes, trimmed and within the limits. False if nothing is left. */
bool chat_clean(const char *typed, char out[CHAT_SIZE]);
