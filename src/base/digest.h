/* A short name for any bytes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The first half of their MD5, which is the same on every machine and cannot be run backwards. */
uint64_t digest_of(const void *bytes, size_t size);
