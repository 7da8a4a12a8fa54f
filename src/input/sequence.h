/* What one whole character or escape sequence means. Only the decoder uses this. */
#pragma once

#include "input/decoder.h"

enum meaning {
    MEANING_NOTHING,
    MEANING_INPUT,
    MEANING_REPLY,
    MEANING_PASTE_START,
    MEANING_PASTE_END,
    MEANING_MOUSE, /* three raw bytes follow */
};

/* A character that came with no sequence around it. */
struct input sequence_character(uint32_t code);

/*
 * `body` is what stands between ESC[ or ESC O and the final byte. `releases` says whether the
 * terminal reports them now.
 */
enum meaning sequence_read_csi(const char *body, char final, bool releases, struct input *out);
enum meaning sequence_read_ss3(char final, struct input *out);

/* The Linux console's ESC[[A to ESC[[E. */
enum meaning sequence_read_console(char final, struct input *out);
