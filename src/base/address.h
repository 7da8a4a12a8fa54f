/* Whether the player connects over SSH, and from where. */
#pragma once

#include <stdbool.h>

bool address_is_remote(void);

struct address {
    char text[48];
};

/*
 * From SSH_CONNECTION, which only sshd sets for a guest; "local" without it. An IPv6 address stands
 * for its /64, since one client commonly has all of that.
 */
struct address address_of_client(void);
