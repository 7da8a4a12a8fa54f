/* The key by which clients know this server. */
#pragma once

#include <libssh/libssh.h>

#include "base/problem.h"

struct fingerprint {
    char text[64]; /* "SHA256:...", as ssh shows it */
};

/* Makes the key if there is no file. A file that is there is never replaced. NULL on failure. */
ssh_key host_key_load(const char *path, struct problem *problem);

/* Of any key. */
struct fingerprint fingerprint_of(ssh_key key);
