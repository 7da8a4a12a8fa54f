/* What a terminal really does of the kitty keyboard protocol. Only the decoder uses this. */
#pragma once

#include "input/decoder.h"

/* Starts zeroed. */
struct protocol {
    bool releases; /* a key that comes as a sequence now will be released */
    bool offered;  /* the query has been answered */
    bool lacking;  /* when it is on, some keys or all have no release */
    bool events_heard, letters_heard;
};

void protocol_hear_sequence(struct protocol *protocol, const struct input *input);

/* A character came with no sequence around it. */
void protocol_hear_character(struct protocol *protocol);
