#include "base/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool address_is_remote(void)
{
    return getenv("SSH_CONNECTION") || getenv("SSH_CLIENT") || getenv("SSH_TTY");
}

struct address address_of_client(void)
{
    struct address address = {"local"};
    const char *connection = getenv("SSH_CONNECTION");
    if (connection && *connection)
        snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(connection, " %"),
                 connection);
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
