#include "server/handshake.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "server/greeting.h"

/* Not the larger groups, whose arithmetic a stranger could have the server do for nothing. */
#define KEY_EXCHANGES                                                                              \
    "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,"                           \
    "diffie-hellman-group14-sha256"

#define GREETING_PATIENCE (2 * SECOND) /* a client may wait to hear the server's algorithms */
#define GREETING_POLL (10 * MILLISECOND)

enum {
    GREETING_SIZE = 8192,
    COMPRESSION_LEVEL = 4,        /* below it bytes grow fast, and above it work does */
    SEND_BUFFER_SIZE = 128 << 10, /* what the kernel holds for a client that does not read */
};

ssh_bind handshake_prepare(ssh_key host_key, struct problem *problem)
{
    ssh_bind bind = ssh_bind_new();
    if (ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, host_key) == 0 &&
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) == 0 &&
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_BANNER, SERVER_SOFTWARE) == 0 &&
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_KEY_EXCHANGE, KEY_EXCHANGES) == 0)
        return bind;
    problem_set(problem, "libssh: %s", bind ? ssh_get_error(bind) : "no memory");
    ssh_bind_free(bind);
    return NULL;
}

static bool peek_at_greeting(int client, struct algorithm_offer *offer)
{
    for (microseconds waited = 0;; waited += GREETING_POLL) {
        uint8_t bytes[GREETING_SIZE];
        ssize_t size = recv(client, bytes, sizeof bytes, MSG_PEEK);
        if (size <= 0)
            return false;
        if (greeting_read(bytes, (size_t)size, offer) || waited >= GREETING_PATIENCE)
            return true;
        clock_sleep(GREETING_POLL);
    }
}

static bool make_offer(ssh_session session, struct algorithm_offer offer)
{
    static const enum ssh_options_e options[OFFER_TOPICS] = {
        [OFFER_CIPHER_IN] = SSH_OPTIONS_CIPHERS_C_S,
        [OFFER_CIPHER_OUT] = SSH_OPTIONS_CIPHERS_S_C,
        [OFFER_COMPRESSION_IN] = SSH_OPTIONS_COMPRESSION_C_S,
        [OFFER_COMPRESSION_OUT] = SSH_OPTIONS_COMPRESSION_S_C,
    };
    for (int topic = 0; topic < OFFER_TOPICS; topic++)
        if (offer.lists[topic] && ssh_options_set(session, options[topic], offer.lists[topic]) != 0)
            return false;
    return ssh_options_set(session, SSH_OPTIONS_COMPRESSION_LEVEL, &(int){COMPRESSION_LEVEL}) == 0;
}

/*
 * libssh settles its offer as it sends its banner, but the client had to have the banner first.
 * So libssh writes its copy to another socket, whose descriptor then becomes the client's.
 */
static bool attach(ssh_bind bind, ssh_session session, int client)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    ssh_set_blocking(session, false);
    bool done = ssh_bind_accept_fd(bind, session, ends[0]) == SSH_OK &&
                ssh_handle_key_exchange(session) == SSH_AGAIN &&
                ssh_blocking_flush(session, 0) == SSH_OK && dup2(client, ends[0]) >= 0 &&
                fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
    close(ends[1]);
    return done;
}

ssh_session handshake_begin(ssh_bind bind, int client, bool *compressed)
{
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(client, SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER_SIZE}, sizeof(int));
    struct algorithm_offer offer;
    ssh_session session = NULL;
    if (fcntl(client, F_SETFL, 0) != 0 ||
        !file_write_all(client, SERVER_BANNER, strlen(SERVER_BANNER)) ||
        !peek_at_greeting(client, &offer) || !(session = ssh_new()) ||
        !make_offer(session, offer) || !attach(bind, session, client)) {
        ssh_free(session);
        session = NULL;
    }
    close(client);
    *compressed = session && greeting_compresses(offer);
    return session;
}
