/* A record of commands: each with the ticks that it lasts, and only the bytes that change. */
#pragma once

#include "game/command.h"
#include "journal/record.h"

/* One command, for `ticks` ticks in a row. */
struct streak {
    struct command command;
    int ticks;
};

/* What would be read back: an older format has no room for newer fields. */
struct command commands_fit(int format, struct command command);

enum { COMMANDS_RECORD_LIMIT = 1 << 16 };

/* From 1 to COMMANDS_RECORD_LIMIT commands. */
void commands_put(struct buffer *out, int format, const struct command *commands, int count);

/* Turns `streak`, which is zeroed at the start of a record, into the next. False at the end. */
bool commands_get(struct codec *payload, int format, struct streak *streak);
