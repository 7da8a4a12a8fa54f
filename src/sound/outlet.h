/* Where cues go: a glyphfire-audio of our own, or a FIFO. What cannot go at once is dropped. */
#pragma once

#include <sys/types.h>

#include "audio/cue.h"
#include "base/problem.h"

struct outlet {
    const char *fifo; /* NULL for a synthesizer */
    pid_t process;    /* 0 if none runs */
    int cues, messages;
    bool failing, news; /* news: it has begun to fail since it was last asked */
    struct problem failure;
};

/* `fifo` may be NULL, and must outlive the outlet. A FIFO that is missing is created. */
void outlet_open(struct outlet *outlet, const char *fifo);
void outlet_close(struct outlet *outlet);
void outlet_send(struct outlet *outlet, const struct cue *cue);

/* The reason, once for each reader or synthesizer that fails; otherwise NULL. */
const char *outlet_take_failure(struct outlet *outlet);
