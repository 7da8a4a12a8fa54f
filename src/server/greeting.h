/*
 * What a client sends first, in the clear: its banner and its algorithms (RFC 4253, 4.2 and 7.1).
 * The client's order of preference wins, and that puts no compression first. So the server offers
 * just the method that it wants, once it has seen that the client has it.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum offer_topic {
    OFFER_CIPHER_IN,
    OFFER_CIPHER_OUT,
    OFFER_COMPRESSION_IN,
    OFFER_COMPRESSION_OUT,
    OFFER_TOPICS
};

struct algorithm_offer {
    const char *lists[OFFER_TOPICS]; /* for libssh; NULL leaves its own */
};

/* False if more bytes are needed. `offer` is always set: where they do not tell, to suit anyone. */
bool greeting_read(const uint8_t *bytes, size_t size, struct algorithm_offer *offer);

/* Whether the offer leaves the client no choice but to take compressed output. */
bool greeting_compresses(struct algorithm_offer offer);
