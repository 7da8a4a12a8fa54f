/* What a guest is told about an ending that their game could not explain. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* `status` is the game's, from waitpid. Logs a crash. Returns the exit status for the client. */
int farewell_add(struct buffer *output, const char *address, int status, bool flooded);

/*
 * A game that is killed leaves answers on their way, which the guest's shell would get as typing.
 * So that farewell asks the terminal a question, whose answer comes after all of those.
 */
bool farewell_asks(int status);
bool farewell_is_answered(const struct buffer *input);
