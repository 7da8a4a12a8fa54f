#include "server/refusal.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/file.h"
#include "server/handshake.h"

#define HOLD (2 * SECOND)

enum { DISCONNECT = 1, BY_APPLICATION = 11, BLOCK = 8, LEAST_PADDING = 4 };

static void add_number(struct buffer *buffer, size_t number)
{
    buffer_add(buffer, &(uint32_t){htonl((uint32_t)number)}, sizeof(uint32_t));
}

/* The banner, then a packet as in RFC 4253, 6 and 11.1. It is too small for the write to block. */
static void send_disconnect(int client, const char *reason)
{
    size_t payload = 1 + 4 + 4 + strlen(reason) + 4;
    size_t padding = LEAST_PADDING + -(4 + 1 + payload + LEAST_PADDING) % BLOCK;
    struct buffer out = {0};
    buffer_add_string(&out, SERVER_BANNER);
    add_number(&out, 1 + payload + padding);
    buffer_add(&out, (uint8_t[]){(uint8_t)padding, DISCONNECT}, 2);
    add_number(&out, BY_APPLICATION);
    add_number(&out, strlen(reason));
    buffer_add_string(&out, reason);
    add_number(&out, 0); /* no language tag */
    buffer_add(&out, (uint8_t[LEAST_PADDING + BLOCK]){0}, padding);
    file_write_all(client, out.bytes, out.size);
    free(out.bytes);
}

static void close_oldest(struct refusals *refusals)
{
    close(refusals->held[refusals->oldest].socket);
    refusals->oldest = (refusals->oldest + 1) % REFUSALS_HELD;
    refusals->count--;
}

void refusals_add(struct refusals *refusals, int client, const char *reason, microseconds now)
{
    send_disconnect(client, reason);
    if (refusals->count == REFUSALS_HELD)
        close_oldest(refusals);
    int index = (refusals->oldest + refusals->count++) % REFUSALS_HELD;
    refusals->held[index].socket = client;
    refusals->held[index].until = now + HOLD;
}

microseconds refusals_expire(struct refusals *refusals, microseconds now)
{
    while (refusals->count > 0 && refusals->held[refusals->oldest].until <= now)
        close_oldest(refusals);
    return refusals->count > 0 ? refusals->held[refusals->oldest].until : NEVER;
}
