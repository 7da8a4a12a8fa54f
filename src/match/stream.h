/* Moves bytes over a socket that never blocks. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "base/buffer.h"

/* Sends what it can, and drops that from `out`. False if the other end has gone. */
bool stream_send(int descriptor, struct buffer *out);

/* The count of bytes, which is 0 if none has come; or -1 if the other end has gone. */
ssize_t stream_receive(int descriptor, void *bytes, size_t size);
