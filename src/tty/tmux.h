/* Asks tmux about the terminal that it is attached to, and does not wait for the answer. */
#pragma once

#include <sys/types.h>

#include "tty/findings.h"

/* All zeros while there is none. */
struct tmux_question {
    pid_t process;
    int descriptor;
};

/* Does nothing while a question is open, or if tmux runs on another machine. */
void tmux_ask(struct tmux_question *question);

/* What to wait on; or -1. */
int tmux_descriptor(const struct tmux_question *question);

/* Call when the descriptor can be read. It ends the question. `outer` stays if tmux fails. */
void tmux_read(struct tmux_question *question, struct outer_terminal *outer);

void tmux_cancel(struct tmux_question *question);
