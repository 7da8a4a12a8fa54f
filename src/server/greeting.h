/*
 * What a client sends first, in the clear: its banner and its algorithms (RFC 4253, 4.2 and 7.1).
 * The client's first choice wins, and that is nearly always no compression. So the server offers
 * only zlib, which it can do once it has seen that the client has it.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Lists of methods, for libssh. */
struct compression_offer {
    const char *to_client, *from_client;
};

/* False if more bytes are needed. `offer` is always set: where they do not tell, to every method.
 */
bool greeting_read(const uint8_t *bytes, size_t size, struct compression_offer *offer);
