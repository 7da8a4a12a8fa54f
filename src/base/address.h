/* Where a hosted game's guest connects from, for limits on rate. */
#pragma once

struct address {
    char text[48];
};

/*
 * From SSH_CONNECTION, which only sshd sets for a guest; "local" without it. An IPv6 address stands
 * for its /64, since one client commonly has all of that.
 */
struct address address_of_client(void);
