/* The framing of a journal: checksummed records, whose numbers are little-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/file.h"

/* A byte of type and three of length before the payload, and four of checksum after it. */
enum { RECORD_HEAD = 4, RECORD_FRAME = 8 };

/*
 * Writes a payload if it has an `out`, and otherwise reads one. So a single function states a
 * record's layout for both directions.
 */
struct codec {
    struct buffer *out;
    size_t start; /* of the record in `out` */
    const char *next, *end;
    bool bad; /* it read past the end, or a number out of range */
};

/* Writes `value` and returns it; or returns what it reads, which is never above `most`. */
uint64_t codec_number(struct codec *codec, uint64_t value, int width, uint64_t most);
int codec_int(struct codec *codec, int value, int width, int most);
void codec_bytes(struct codec *codec, void *bytes, size_t size);

/* A length of two bytes, and that much text. `string` has room for `size` bytes with its NUL. */
void codec_string(struct codec *codec, char *string, size_t size);

/* The rest of the payload: text and a NUL. What it reads points into the journal. */
void codec_text(struct codec *codec, const char **bytes, size_t *size);

/* Whether the payload was read to its end, and was sound. */
bool codec_done(const struct codec *codec);

struct codec record_begin(struct buffer *out, int type);
void record_end(struct codec *codec);

struct record {
    int type;
    struct codec payload;
};

/* A whole record by its layout. Reading is false if the payload is not of that shape. */
typedef void record_layout(struct codec *codec, void *object);
void record_put(struct buffer *out, int type, record_layout *layout, void *object);
bool record_get(struct record record, record_layout *layout, void *object);

/* Writes a record again, as record_read gave it. */
void record_copy(struct buffer *out, struct record record);

enum record_state { RECORD_WHOLE, RECORD_CUT, RECORD_WRONG };

/* Reads the record at `*offset` and, if it is whole, moves past it. */
enum record_state record_read(struct text journal, size_t *offset, struct record *out);

/*
 * Takes each whole record off the front of a stream's buffer, and gives it to `take`. False if one
 * is wrong or `take` refuses it; otherwise all that is left is the start of the next.
 */
typedef bool record_taker(void *context, struct record record);
bool record_take_all(struct buffer *in, record_taker *take, void *context);

/* Finds the last whole record of a type and payload size, without knowing where any starts. */
bool record_find_last(struct text bytes, int type, size_t size, struct record *out);
