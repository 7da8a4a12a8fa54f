/* A range of IP addresses, as it is written: 192.0.2.7, 192.0.2.0/24 or 2001:db8::/32. */
#pragma once

#include <netinet/in.h>

#include "base/lines.h"

/* An IPv4 network is kept as mapped into IPv6, behind this many bits. */
enum { NETWORK_MAPPED_BITS = 96, NETWORK_ALL_BITS = 128 };

struct network {
    struct in6_addr address; /* zeros beyond `bits` */
    int bits;
};

/* A zone, such as %eth0, is passed over. */
bool network_read(struct span text, struct network *out);

bool network_is_ipv4(const struct network *network);

/* The network of at most `bits` that holds it. */
struct network network_widen(struct network network, int bits);

/* `address` is numeric, and any /bits after it is passed over. No network has both versions. */
bool network_has(const struct network *network, const char *address);
