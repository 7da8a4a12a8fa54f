/* Where guests come from, as an operator writes it: a key, an address, or a network. */
#pragma once

#include <netinet/in.h>

#include "base/problem.h"
#include "host/fingerprint.h"

struct guest_origin {
    char text[64];           /* its one spelling */
    struct in6_addr network; /* IPv4 as mapped into IPv6 */
    int bits;                /* of the network; 0 for a key */
};

bool origin_read(struct span text, struct guest_origin *origin, struct problem *problem);

/* Whether it takes in a guest. `address` is numeric, and `key` may be empty. */
bool origin_covers(const struct guest_origin *origin, const char *address, const char *key);

/* Whether it takes in all of another. */
bool origin_contains(const struct guest_origin *outer, const struct guest_origin *inner);
