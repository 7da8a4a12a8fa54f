/* Allocation that cannot fail: every size is bounded by a stated limit, so running out aborts. */
#pragma once

#include <stddef.h>

/* Zeroed. Pages that are never touched cost nothing, so large fixed-size structs are cheap. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *old, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
