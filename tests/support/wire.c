#include "support/wire.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void transmit(struct wire *wire, microseconds now)
{
    for (; wire->unsent && !wire->stalled; wire->unsent = wire->unsent->next) {
        struct packet *packet = wire->unsent;
        microseconds sent = packet->written > wire->free_at ? packet->written : wire->free_at;
        if (wire->kbit)
            sent += (microseconds)packet->size * 8 * MILLISECOND / wire->kbit;
        if (sent > now)
            return;
        wire->free_at = sent;
        packet->due = sent + wire->delay;
    }
}

void wire_change(struct wire *wire, int kbit, microseconds delay, bool stalled, microseconds now)
{
    transmit(wire, now);
    wire->free_at = now;
    wire->kbit = kbit;
    wire->delay = delay;
    wire->stalled = stalled;
}

static void append(struct wire *wire, struct packet *packet)
{
    *(wire->first ? &wire->last->next : &wire->first) = packet;
    wire->last = packet;
    if (!wire->unsent)
        wire->unsent = packet;
    wire->buffered += packet->size;
}

void wire_put(struct wire *wire, const char *bytes, size_t size, microseconds now)
{
    for (size_t at = 0; at < size; at += PACKET_SIZE) {
        size_t part = size - at < PACKET_SIZE ? size - at : PACKET_SIZE;
        struct packet *packet = memory_new(1, sizeof *packet + part);
        packet->written = now;
        packet->size = part;
        memcpy(packet->bytes, bytes + at, part);
        append(wire, packet);
    }
}

struct packet *wire_take(struct wire *wire, microseconds now)
{
    transmit(wire, now);
    struct packet *packet = wire->first;
    if (wire->stalled || packet == wire->unsent || packet->due > now)
        return NULL;
    wire->first = packet->next;
    wire->buffered -= packet->size;
    return packet;
}

void wire_clear(struct wire *wire)
{
    while (wire->first) {
        struct packet *next = wire->first->next;
        free(wire->first);
        wire->first = next;
    }
    *wire = (struct wire){0};
}
