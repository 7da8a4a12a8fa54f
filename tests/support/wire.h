/* One direction of a simulated network link. The caller supplies the time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"

/* OpenSSH takes this much from a writer before it blocks. */
enum { WIRE_BUFFER_SIZE = 1 << 20, PACKET_SIZE = 1400 };

struct packet {
    struct packet *next;
    microseconds written, due;
    size_t size;
    char bytes[];
};

/* All zeros is an idle link with no limit and no delay. */
struct wire {
    int kbit;
    microseconds delay;
    bool stalled;
    size_t buffered;
    microseconds free_at;                 /* when the last packet finished leaving */
    struct packet *first, *unsent, *last; /* from `first` up to `unsent`, they are in flight */
};

/* Applies to what is still queued, too. */
void wire_change(struct wire *wire, int kbit, microseconds delay, bool stalled, microseconds now);

void wire_put(struct wire *wire, const char *bytes, size_t size, microseconds now);

/* The next packet that has arrived, for the caller to free; or NULL. */
struct packet *wire_take(struct wire *wire, microseconds now);

void wire_clear(struct wire *wire);
