/* Where guests come from, as an operator writes it: a key, an address, or a network. */
#pragma once

#include "base/network.h"
#include "base/problem.h"
#include "host/fingerprint.h"

struct guest_origin {
    char text[64];          /* its one spelling */
    struct network network; /* of 0 bits for a key */
};

bool origin_read(struct span text, struct guest_origin *origin, struct problem *problem);

/* Whether it takes in a guest. `address` is numeric, and `key` may be empty. */
bool origin_covers(const struct guest_origin *origin, const char *address, const char *key);

/* Whether it takes in all of another. */
bool origin_contains(const struct guest_origin *outer, const struct guest_origin *inner);
