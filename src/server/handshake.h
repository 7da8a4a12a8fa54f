/* Sets libssh up on a new connection. */
#pragma once

#include <libssh/server.h>

#include "base/problem.h"

#define SERVER_SOFTWARE "glyphfire"
#define SERVER_BANNER "SSH-2.0-" SERVER_SOFTWARE "\r\n"

/* What all connections share. It takes over `host_key`. NULL on failure. */
ssh_bind handshake_prepare(ssh_key host_key, struct problem *problem);

/*
 * Sends the banner and waits for the client's first bytes, for as long as they take. Returns a
 * session that does not block and has yet to read them, or NULL. It takes over `client`.
 */
ssh_session handshake_begin(ssh_bind bind, int client, bool *compressed);
