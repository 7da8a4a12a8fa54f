/* Bytes that grow. */
#pragma once

#include <string.h>

#include "base/memory.h"

/* A zeroed buffer is empty. Free `bytes` with free(). */
struct buffer {
    char *bytes;
    size_t size, capacity;
};

/* Makes room for `size` more bytes, and returns where they go. */
static inline char *buffer_reserve(struct buffer *buffer, size_t size)
{
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + 64;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->size;
}

/* Leaves a NUL after them, so that a buffer can hold text. */
static inline void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    memcpy(buffer_reserve(buffer, size), bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

/* Takes the first `size` bytes off the front. */
static inline void buffer_drop(struct buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    buffer->size -= size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
}

static inline void buffer_add_string(struct buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}
