#include "server/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "host/bans.h"
#include "host/log.h"
#include "server/admission.h"
#include "server/endpoint.h"
#include "server/refusal.h"
#include "server/relay.h"
#include "server/wakeup.h"

#define LOG_INTERVAL (10 * SECOND)       /* so that a flood cannot push all else out of the log */
#define ACCEPT_PAUSE (100 * MILLISECOND) /* when the system is out of descriptors or memory */

struct server_listener {
    struct server *server;
    struct admission admission;
    struct refusals refusals;
    int notes[2];
    microseconds next_log;
};

static void log_seldom(struct server_listener *listener, const char *address, const char *words)
{
    if (clock_now() < listener->next_log)
        return;
    listener->next_log = clock_now() + LOG_INTERVAL;
    host_log_from(address, "%s", words);
}

static void refuse(struct server_listener *listener, int client, const char *address,
                   const char *reason)
{
    char *line = memory_format("refused: %s", reason);
    log_seldom(listener, address, line);
    free(line);
    refusals_add(&listener->refusals, client, reason, clock_now());
}

/*
 * It keeps nothing of the listener's, so the port is free for a new server if this one is killed.
 */
static void leave_listener(struct server_listener *listener)
{
    struct server *server = listener->server;
    wakeup_end();
    signal(SIGHUP, SIG_IGN);
    close(server->socket);
    close(listener->notes[0]);
    seats_close(&server->seat);
    refusals_expire(&listener->refusals, NEVER);
    if (server->as_root && !host_account_become(server->account, &(struct problem){0}))
        _exit(STATUS_FAILED);
}

static pid_t fork_relay(struct server_listener *listener, int client,
                        const struct connection *connection)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    pid_t relay = fork();
    if (relay == 0)
        leave_listener(listener);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (relay != 0)
        return relay;
    relay_run(listener->server, client, connection, listener->notes[1]);
    _exit(STATUS_DONE);
}

static void make_room(struct server_listener *listener, const char *host,
                      const struct address *address)
{
    for (pid_t relay;
         (relay = admission_make_room(&listener->admission, address, &listener->server->limits));) {
        kill(relay, RELAY_EVICTION_SIGNAL);
        log_seldom(listener, host, "too many pending logins: an older one was closed");
    }
}

static const char *admit(struct server_listener *listener, int client,
                         const struct connection *connection, const char *host)
{
    struct address address = address_of(host);
    if (!admission_try(&listener->admission, &address, &listener->server->limits, clock_now()))
        return "Too many connections from your address. Try again in a minute.";
    if (bans_cover(host, ""))
        return "Your address is banned from this server.";
    make_room(listener, host, &address);
    server_refresh_keys(listener->server);
    pid_t relay = fork_relay(listener, client, connection);
    if (relay < 0)
        return "This server is overloaded. Try again later.";
    admission_add(&listener->admission, relay, &address);
    return NULL;
}

static void accept_one(struct server_listener *listener)
{
    struct connection connection = {0};
    socklen_t size = sizeof connection.client;
    int client = accept(listener->server->socket, &connection.client.any, &size);
    if (client < 0) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOBUFS)
            clock_sleep(ACCEPT_PAUSE);
        return;
    }
    getsockname(client, &connection.server.any, &(socklen_t){sizeof connection.server});
    struct endpoint_text from = endpoint_describe(&connection.client);
    const char *refusal = admit(listener, client, &connection, from.host);
    if (refusal)
        refuse(listener, client, from.host, refusal);
    else
        close(client);
}

static void take_notes(struct server_listener *listener)
{
    for (struct relay_note note; read(listener->notes[0], &note, sizeof note) == sizeof note;) {
        admission_set_pending(&listener->admission, note.relay, !note.playing);
        /* The listener may be root, and a relay reads from strangers. */
        note.client.host[sizeof note.client.host - 1] = note.refusal[sizeof note.refusal - 1] =
            '\0';
        if (note.refusal[0])
            log_seldom(listener, note.client.host, note.refusal);
    }
}

static void stop(struct server_listener *listener)
{
    if (listener->server->socket < 0)
        return;
    close(listener->server->socket);
    listener->server->socket = -1;
    server_report("stopping; connections to close: %d", listener->admission.count);
    for (int i = 0; i < listener->admission.count; i++)
        kill(listener->admission.connections[i].relay, SIGTERM);
}

/* As a container's first process, it also reaps the orphans. */
static void take_signals(struct server_listener *listener)
{
    struct wakeups wakeups = wakeup_take();
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) > 0;)
        admission_remove(&listener->admission, ended);
    if (wakeups.reload)
        server_reload(listener->server);
    if (wakeups.stop)
        stop(listener);
}

static void step(struct server_listener *listener, int signals)
{
    struct pollfd waits[] = {{.fd = signals, .events = POLLIN},
                             {.fd = listener->notes[0], .events = POLLIN},
                             {.fd = listener->server->socket, .events = POLLIN}};
    if (platform_poll(waits, 3, refusals_expire(&listener->refusals, clock_now())) <= 0)
        return;
    if (waits[1].revents)
        take_notes(listener);
    if (waits[2].revents)
        accept_one(listener);
    if (waits[0].revents)
        take_signals(listener);
}

bool listener_run(struct server *server, int signals, struct problem *problem)
{
    struct server_listener *listener = memory_new(1, sizeof *listener);
    listener->server = server;
    bool started = file_pipe(listener->notes, O_NONBLOCK) ||
                   problem_set(problem, "cannot make a pipe: %s", strerror(errno));
    while (started && (server->socket >= 0 || listener->admission.count > 0))
        step(listener, signals);
    admission_free(&listener->admission);
    free(listener);
    return started;
}
