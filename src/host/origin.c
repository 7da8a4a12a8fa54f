#include "host/origin.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "base/util.h"

enum { ALL_BITS = 128, MAPPED_BITS = 96, CLIENT_BITS = 64 };

static bool read_address(struct span text, struct in6_addr *address)
{
    char host[INET6_ADDRSTRLEN + 8];
    bool wide = memchr(text.start, ':', (size_t)text.length);
    int length =
        snprintf(host, sizeof host, "%s%.*s", wide ? "" : "::ffff:", text.length, text.start);
    return length < (int)sizeof host && inet_pton(AF_INET6, host, address) == 1;
}

static struct in6_addr first_bits(struct in6_addr address, int bits)
{
    for (int index = 0; index < COUNT(address.s6_addr); index++)
        address.s6_addr[index] &= (uint8_t)(0xFF00 >> int_clamp(bits - 8 * index, 0, 8));
    return address;
}

static void spell(struct guest_origin *origin, bool narrow)
{
    inet_ntop(narrow ? AF_INET : AF_INET6, origin->network.s6_addr + (narrow ? MAPPED_BITS / 8 : 0),
              origin->text, sizeof origin->text);
    size_t length = strlen(origin->text);
    if (origin->bits < ALL_BITS)
        snprintf(origin->text + length, sizeof origin->text - length, "/%d",
                 origin->bits - (narrow ? MAPPED_BITS : 0));
}

/* No guest's IPv6 address is known more finely than to its /64. */
static bool read_network(struct span text, struct guest_origin *origin)
{
    const char *slash = memchr(text.start, '/', (size_t)text.length);
    struct span host = {text.start, slash ? (int)(slash - text.start) : text.length};
    if (!read_address(host, &origin->network))
        return false;
    bool narrow = IN6_IS_ADDR_V4MAPPED(&origin->network);
    int skipped = narrow ? MAPPED_BITS : 0;
    long long bits = ALL_BITS - skipped;
    if (slash &&
        !span_to_integer((struct span){slash + 1, text.length - host.length - 1}, 1, bits, &bits))
        return false;
    origin->bits = narrow ? skipped + (int)bits : int_min((int)bits, CLIENT_BITS);
    origin->network = first_bits(origin->network, origin->bits);
    spell(origin, narrow);
    return true;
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
    if (origin->bits == 0)
        return strcmp(origin->text, key) == 0;
    struct in6_addr network;
    if (!read_address((struct span){address, (int)strcspn(address, "%/")}, &network) ||
        !IN6_IS_ADDR_V4MAPPED(&network) != !IN6_IS_ADDR_V4MAPPED(&origin->network))
        return false;
    network = first_bits(network, origin->bits);
    return memcmp(&network, &origin->network, sizeof network) == 0;
}

bool origin_contains(const struct guest_origin *outer, const struct guest_origin *inner)
{
    return outer->bits <= inner->bits && origin_covers(outer, inner->text, inner->text);
}
