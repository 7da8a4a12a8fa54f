#include "base/network.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "base/util.h"

static bool read_address(struct span text, struct in6_addr *address)
{
    char host[INET6_ADDRSTRLEN + 8];
    struct span bare = span_take_until(&text, '%');
    bool wide = bare.length > 0 && memchr(bare.start, ':', (size_t)bare.length);
    int length =
        snprintf(host, sizeof host, "%s%.*s", wide ? "" : "::ffff:", bare.length, bare.start);
    return length < (int)sizeof host && inet_pton(AF_INET6, host, address) == 1;
}

bool network_read(struct span text, struct network *out)
{
    struct network host = {.bits = NETWORK_ALL_BITS};
    if (!read_address(span_take_until(&text, '/'), &host.address))
        return false;
    int skipped = network_is_ipv4(&host) ? NETWORK_MAPPED_BITS : 0;
    long long bits = NETWORK_ALL_BITS - skipped;
    if (text.start && !span_to_integer(text, 0, bits, &bits))
        return false;
    *out = network_widen(host, skipped + (int)bits);
    return true;
}

bool network_is_ipv4(const struct network *network)
{
    return IN6_IS_ADDR_V4MAPPED(&network->address);
}

struct network network_widen(struct network network, int bits)
{
    network.bits = int_min(network.bits, bits);
    for (int index = 0; index < COUNT(network.address.s6_addr); index++)
        network.address.s6_addr[index] &=
            (uint8_t)(0xFF00 >> int_clamp(network.bits - 8 * index, 0, 8));
    return network;
}

bool network_has(const struct network *network, const char *address)
{
    struct network host;
    if (!network_read((struct span){address, (int)strcspn(address, "/")}, &host) ||
        network_is_ipv4(&host) != network_is_ipv4(network))
        return false;
    host = network_widen(host, network->bits);
    return memcmp(&host.address, &network->address, sizeof host.address) == 0;
}
