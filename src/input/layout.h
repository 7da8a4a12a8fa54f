/* Where a key lies on a keyboard with no Latin letters, judged by the characters that it types. */
#pragma once

#include "input/decoder.h"

/* Starts zeroed. */
struct layout_guess {
    int layout;
};

/* Learns from a key, and sets its `non_latin`, and its `physical` if the terminal did not. */
void layout_place(struct layout_guess *guess, struct input *input);

/* The label that an AZERTY or a Dvorak keyboard has where a US one has `place`. */
uint32_t layout_azerty_label(uint32_t place);
uint32_t layout_dvorak_label(uint32_t place);
