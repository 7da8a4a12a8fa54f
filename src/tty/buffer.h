/* Bytes on their way to the terminal. */
#pragma once

#include <string.h>

#include "base/memory.h"
#include "tty/terminfo.h"

/* A zeroed buffer is empty. Free `bytes` with free(). */
struct buffer {
    char *bytes;
    size_t size, capacity;
};

/* Makes room for `size` more bytes, and returns where they go. */
static inline char *buffer_reserve(struct buffer *buffer, size_t size)
{
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + 16384;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->size;
}

static inline void buffer_add(struct buffer *buffer, const char *bytes, size_t size)
{
    memcpy(buffer_reserve(buffer, size), bytes, size);
    buffer->size += size;
}

static inline void buffer_add_string(struct buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

static inline void buffer_add_sequence(struct buffer *buffer, const struct sequence *sequence)
{
    /* A copy of a fixed size needs no call. */
    memcpy(buffer_reserve(buffer, sizeof sequence->bytes), sequence->bytes, sizeof sequence->bytes);
    buffer->size += sequence->length;
}
