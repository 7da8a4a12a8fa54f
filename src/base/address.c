#include "base/address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool address_is_remote(void)
{
    return getenv("SSH_CONNECTION") || getenv("SSH_CLIENT") || getenv("SSH_TTY");
}

struct address address_of(const char *host)
{
    struct address address;
    snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(host, " %"), host);
    struct in6_addr wide;
    if (inet_pton(AF_INET6, address.text, &wide) != 1)
        return address;
    if (IN6_IS_ADDR_V4MAPPED(&wide)) {
        inet_ntop(AF_INET, wide.s6_addr + 12, address.text, sizeof address.text);
    } else {
        memset(wide.s6_addr + 8, 0, 8);
        inet_ntop(AF_INET6, &wide, address.text, sizeof address.text);
    }
    return address;
}

struct address address_of_client(void)
{
    const char *connection = getenv("SSH_CONNECTION");
    return address_of(connection && *connection ? connection : "local");
}

static bool parse_endpoint(const char *host, const char *port, union endpoint *end)
{
    struct addrinfo *found, hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV};
    if (getaddrinfo(host, port, &hints, &found) != 0)
        return false;
    memset(end, 0, sizeof *end);
    memcpy(end, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

bool address_parse_connection(const char *words, struct connection *connection)
{
    char client[64], client_port[8], server[64], server_port[8];
    return sscanf(words, "%63s %7s %63s %7s", client, client_port, server, server_port) == 4 &&
           parse_endpoint(client, client_port, &connection->client) &&
           parse_endpoint(server, server_port, &connection->server) &&
           connection->client.any.sa_family == connection->server.any.sa_family;
}

/* The longer member covers the shorter, and parsing zeroes the rest. */
bool address_same_connection(const struct connection *a, const struct connection *b)
{
    return memcmp(&a->client.v6, &b->client.v6, sizeof a->client.v6) == 0 &&
           memcmp(&a->server.v6, &b->server.v6, sizeof a->server.v6) == 0;
}
