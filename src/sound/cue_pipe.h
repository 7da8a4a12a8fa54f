/* Where cues go: a glyphfire-audio of our own, or a FIFO. What cannot go at once is dropped. */
#pragma once

#include <sys/types.h>

#include "audio/cue.h"
#include "base/problem.h"

struct cue_pipe {
    const char *fifo; /* NULL for a synthesizer */
    pid_t process;    /* 0 if none runs */
    int cues, messages;
    bool failing, news; /* news: it has begun to fail since it was last asked */
    struct problem failure;
};

/* `fifo` may be NULL, and must outlive the pipe. A FIFO that is missing is created. */
void cue_pipe_open(struct cue_pipe *pipe, const char *fifo);
void cue_pipe_close(struct cue_pipe *pipe);
void cue_pipe_send(struct cue_pipe *pipe, const struct cue *cue);

/* The reason, once for each reader or synthesizer that fails; otherwise NULL. */
const char *cue_pipe_take_failure(struct cue_pipe *pipe);
