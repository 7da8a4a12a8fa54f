/* One run of glyphfire-scores: a request goes in, and the reply is gathered without waiting. */
#pragma once

#include <sys/types.h>

#include "board/board.h"
#include "journal/record.h"
#include "scores/protocol.h"

struct board_call {
    pid_t process;
    int descriptor; /* of the reply */
    struct buffer reply;
};

struct board_reply {
    enum verdict verdict;
    struct span words; /* the rest of the first line */
    struct text body;  /* what follows it */
};

bool board_call_start(struct board_call *call, const struct board_setup *setup, const char *line,
                      struct text body, struct problem *problem);

/* Reads what has come. True once the keeper has gone. */
bool board_call_read(struct board_call *call);

/* Points into the call. */
struct board_reply board_call_reply(const struct board_call *call);

/* Stops the keeper if it is still at work; its transaction is then all there or not at all. */
void board_call_end(struct board_call *call);
