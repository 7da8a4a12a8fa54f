#include "host/origin.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "base/util.h"

/* No guest's IPv6 address is known more finely than this. */
enum { CLIENT_BITS = 64 };

/* `skipped` bits of the network are not written. */
static void spell(struct guest_origin *origin, int skipped)
{
    inet_ntop(skipped ? AF_INET : AF_INET6, origin->network.address.s6_addr + skipped / 8,
              origin->text, sizeof origin->text);
    size_t length = strlen(origin->text);
    if (origin->network.bits < NETWORK_ALL_BITS)
        snprintf(origin->text + length, sizeof origin->text - length, "/%d",
                 origin->network.bits - skipped);
}

/* A /0, which is everyone, is refused. */
static bool read_network(struct span text, struct guest_origin *origin)
{
    if (!network_read(text, &origin->network))
        return false;
    int skipped = network_is_ipv4(&origin->network) ? NETWORK_MAPPED_BITS : 0;
    if (!skipped)
        origin->network = network_widen(origin->network, CLIENT_BITS);
    spell(origin, skipped);
    return origin->network.bits > skipped;
}

bool origin_read(struct span text, struct guest_origin *origin, struct problem *problem)
{
    *origin = (struct guest_origin){0};
    return fingerprint_read(text, origin->text) || read_network(text, origin) ||
           problem_set(problem,
                       "'%.*s' is not an address, a network, or a key's whole SHA256 fingerprint",
                       int_min(text.length, 80), text.start);
}

bool origin_covers(const struct guest_origin *origin, const char *address, const char *key)
{
    return origin->network.bits == 0 ? strcmp(origin->text, key) == 0
                                     : network_has(&origin->network, address);
}

bool origin_contains(const struct guest_origin *outer, const struct guest_origin *inner)
{
    return outer->network.bits <= inner->network.bits &&
           origin_covers(outer, inner->text, inner->text);
}
