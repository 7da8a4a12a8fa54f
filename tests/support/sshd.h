/* A private OpenSSH server on loopback, with throwaway keys, for the user who runs the test. */
#pragma once

#include "support/home.h"

struct sshd {
    pid_t pid;
    int port;
    /*
     * `ssh -F CLIENT_CONFIG server` logs in; add -tt for a tty. It knows of no other key or host.
     */
    const char *client_config;
};

/*
 * Keeps its files in `home`, under sshd/, and gives logins that home and its environment.
 * `extra_config` may override any setting and may hold Match blocks.
 */
struct sshd sshd_start(struct home *home, const char *extra_config);

void sshd_stop(const struct sshd *sshd);
