/* What each tests/fuzz/NAME.c defines, and what they share. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/file.h"

/* It aborts on a fault. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Adds a record with the checksum that a fuzzer would never find. */
void fuzz_put_record(struct buffer *out, int type, const void *payload, size_t size);

/* Writes a file of a throwaway account, which becomes this process's own. Valid until the next. */
const char *fuzz_write(enum file_home home, const char *name, const void *bytes, size_t size);

/* Whether it can go to a terminal as it is, on one line. */
bool fuzz_is_printable(const char *text);
