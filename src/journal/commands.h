/* A record of commands: each tick's with how long they last, and only the bytes that change. */
#pragma once

#include "journal/record.h"
#include "journal/roster.h"

/* The command of each seat, for `ticks` ticks in a row. */
struct streak {
    struct command commands[WORLD_PLAYER_LIMIT];
    int ticks;
};

/* What would be read back: a solo run, or an older format, has no room for some fields. */
struct command commands_fit(int format, enum game_mode mode, struct command command);

enum { COMMANDS_RECORD_LIMIT = 1 << 16 };

/* From 1 to COMMANDS_RECORD_LIMIT ticks, each with a command for every seat of the mode. */
void commands_put(struct buffer *out, int format, enum game_mode mode,
                  const struct command *commands, int count);

/* Turns `streak`, which is zeroed at the start of a record, into the next. False at the end. */
bool commands_get(struct codec *payload, int format, enum game_mode mode, struct streak *streak);

/*
 * The ticks in a record, or 0 if it is unsound. It stops counting once they are more than `most`.
 */
int commands_count(struct codec payload, int format, enum game_mode mode, int most);

/* One command of a match, as the bytes in which it differs from `before`. */
struct command commands_code(struct codec *codec, struct command before, struct command command);
