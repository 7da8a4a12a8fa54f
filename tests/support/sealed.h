/*
 * Makes a fuzzer's bytes into a journal that gets past the checksums and the hashes. Records keep
 * their framing and have their checksums put right. Six more types stand for true records:
 *
 *   t  the built-in tuning
 *   u  an upgrade to this version, with that tuning
 *   l  the checkpoint that comes next, on the payload's level or, with none, the course's own
 *   c  commands, each a count of ticks and then one for each seat, up to the end of the level
 *   b  nothing, but its one byte is the basket of the next l
 *   m  the mark of where those have led
 */
#pragma once

#include <stdint.h>

#include "base/file.h"

enum { SEALED_TICK_LIMIT = 600 };

/* The caller frees the bytes. */
struct text sealed_journal(const uint8_t *data, size_t size);
