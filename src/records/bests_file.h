/* The file in which a log of bests is stored. */
#pragma once

#include <fcntl.h>

#include "records/bests.h"

/* Whoever changes it opens it so, locked, and reads it only through that descriptor. */
#define BESTS_FILE_FLAGS (O_RDWR | O_APPEND | O_CREAT)

/* The caller frees `log->bytes`. */
bool bests_file_read(int file, struct text *log, struct problem *problem);

/* Writes all of `records` or none, never past BESTS_SIZE_LIMIT, and frees them. */
bool bests_file_append(int file, struct buffer records, struct problem *problem);
