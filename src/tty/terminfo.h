/* What terminfo and the environment say that the terminal can do. */
#pragma once

#include "base/buffer.h"
#include "base/problem.h"
#include "tty/cells.h"

/* A short control sequence, with its padding taken out. */
struct sequence {
    uint8_t length;
    char bytes[31];
};

struct terminfo {
    char name[64];
    int colors;
    struct look natural; /* what AUTO stands for */
    struct sequence enter_screen, leave_screen, hide_cursor, show_cursor, plain, clear;
};

/* Makes TERM's entry the current one; an unknown TERM is taken for xterm-256color. */
bool terminfo_load(struct terminfo *terminfo, bool assume_utf8, struct problem *problem);

void terminfo_unload(void);

/* Replaces each AUTO in `wish`. */
struct look terminfo_look(const struct terminfo *terminfo, struct look wish);

/* A string of the current entry, or NULL. */
const char *terminfo_string(const char *capability);

/* Expands a capability of one parameter or none. Empty if it is NULL or too long. */
struct sequence terminfo_expand(const char *string, int parameter);

static inline void buffer_add_sequence(struct buffer *buffer, const struct sequence *sequence)
{
    /* A copy of a fixed size needs no call. */
    memcpy(buffer_reserve(buffer, sizeof sequence->bytes), sequence->bytes, sizeof sequence->bytes);
    buffer->size += sequence->length;
}
