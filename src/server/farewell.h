/* What a guest is told about an ending that their game could not explain. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* `status` is the game's, from waitpid. Logs a crash. Returns the exit status for the client. */
int farewell_add(struct buffer *output, const char *address, int status, bool flooded);
