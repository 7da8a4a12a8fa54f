/* Whether the player connects over SSH, and from where. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

bool address_is_remote(void);

struct address {
    char text[48];
};

/* From the first word of `host`. An IPv6 address stands for its /64: one client may have it all. */
struct address address_of(const char *host);

/* From SSH_CONNECTION, which only the SSH server sets for a guest; "local" without it. */
struct address address_of_client(void);

union endpoint {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

struct connection {
    union endpoint client, server;
};

/* From the four words of SSH_CONNECTION. It looks up no names. */
bool address_parse_connection(const char *words, struct connection *connection);

bool address_same_connection(const struct connection *a, const struct connection *b);
