#include "server/relay.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "host/log.h"
#include "server/endpoint.h"
#include "server/farewell.h"
#include "server/game_process.h"
#include "server/handshake.h"
#include "server/transport.h"
#include "server/wakeup.h"

#define FLOOD_REST (10 * MILLISECOND)

enum { LAST_SECONDS = 5 }; /* for a game to save, and then for its client to take the rest */

enum { SPARE_MIB = 32, SPARE_CPU_FACTOR = 4 };

enum relay_stage {
    RELAY_LOGIN,
    RELAY_PLAY,
    RELAY_DRAIN,    /* the game has ended, and its pty may hold more */
    RELAY_FAREWELL, /* all is in the transport's output */
    RELAY_CLOSED,   /* the client should now hang up */
};

struct relay {
    enum relay_stage stage;
    struct login login;
    struct transport transport;
    struct game_process game;
    struct endpoint_text client;
    int notes, signals;
    bool flooded, ending, terminal_closed;
    int exit_status;
};

/* The signal's default action keeps each deadline, wherever the process may be stuck. */
static void set_deadline(int seconds)
{
    signal(RELAY_EVICTION_SIGNAL, seconds ? SIG_DFL : SIG_IGN);
    alarm((unsigned)seconds);
}

/* With room to spare, so that the game meets its limit first and the guest is told. */
static void limit_self(struct host_limits limits)
{
    limits.guest_memory_mib += limits.guest_memory_mib ? SPARE_MIB : 0;
    limits.guest_cpu_seconds *= SPARE_CPU_FACTOR;
    game_process_limit(&limits);
}

static void tell_listener(const struct relay *relay, bool playing)
{
    struct relay_note note = {getpid(), playing};
    file_write_all(relay->notes, &note, sizeof note);
}

static void refuse(struct relay *relay, const char *words)
{
    const char *line_end = relay->login.has_terminal ? "\r\n" : "\n";
    ssh_channel_write_stderr(relay->login.channel, words, (uint32_t)strlen(words));
    ssh_channel_write_stderr(relay->login.channel, line_end, (uint32_t)strlen(line_end));
    relay->exit_status = STATUS_FAILED;
    relay->stage = RELAY_FAREWELL;
    set_deadline(LAST_SECONDS);
}

static void start_game(struct relay *relay)
{
    struct problem problem;
    set_deadline(0);
    if (game_process_start(&relay->game, &relay->login, &problem)) {
        relay->stage = RELAY_PLAY;
        tell_listener(relay, true);
    } else {
        host_log_from(relay->client.host, "%s", problem.text);
        refuse(relay, LOGIN_SERVER_FAULT);
    }
}

static void meet_wish(struct relay *relay)
{
    if (relay->login.wish == WISH_COMMAND)
        refuse(relay, "This server runs no commands. To play, use ssh with none.");
    else if (!relay->login.has_terminal)
        refuse(relay, "The game needs a terminal. Connect from one, or use ssh -tt.");
    else
        start_game(relay);
}

static void end_game(struct relay *relay, int signal_number)
{
    if (relay->ending || !relay->game.id)
        return;
    relay->ending = true;
    kill(relay->game.id, signal_number);
    set_deadline(LAST_SECONDS);
}

static void take_signals(struct relay *relay)
{
    struct wakeups wakeups = wakeup_take();
    if (wakeups.stop)
        end_game(relay, SIGTERM);
    relay->transport.broken |= wakeups.stop && relay->stage == RELAY_LOGIN;
    if (wakeups.child && game_process_reap(&relay->game)) {
        relay->stage = RELAY_DRAIN;
        set_deadline(LAST_SECONDS);
        tell_listener(relay, false);
    }
}

/* The connection is still read, but slowly, so that the guest can be told why it ends. */
static void stem_flood(struct relay *relay)
{
    if (!relay->flooded)
        host_log_from(relay->client.host, "closed for sending more than input-kib");
    relay->flooded = true;
    relay->transport.input.size = 0;
    relay->transport.broken |= relay->stage == RELAY_LOGIN;
    end_game(relay, SIGHUP);
    clock_sleep(FLOOD_REST);
}

static void drain(struct relay *relay)
{
    struct transport *transport = &relay->transport;
    while (transport->output.size == 0 && transport_take_output(transport, relay->game.terminal))
        transport_send_output(transport, relay->login.channel);
    if (transport->output.size > 0)
        return;
    relay->exit_status =
        farewell_add(&transport->output, relay->client.host, relay->game.status, relay->flooded);
    relay->stage = RELAY_FAREWELL;
    transport_send_output(transport, relay->login.channel);
}

static void close_channel(struct relay *relay)
{
    ssh_channel_request_send_exit_status(relay->login.channel, relay->exit_status);
    ssh_channel_close(relay->login.channel);
    relay->stage = RELAY_CLOSED;
}

/* Each write may also read, so whatever the client can ask for is seen to after the writing. */
static void serve_channel(struct relay *relay)
{
    struct transport *transport = &relay->transport;
    transport_listen(transport, relay->login.channel);
    transport_send_output(transport, relay->login.channel);
    if (relay->stage == RELAY_LOGIN && relay->login.wish != WISH_NONE)
        meet_wish(relay);
    if (relay->stage == RELAY_DRAIN)
        drain(relay);
    if (relay->stage == RELAY_FAREWELL && transport->output.size == 0)
        close_channel(relay);
    if (relay->stage != RELAY_PLAY)
        return;
    if (relay->login.resized)
        game_process_resize(&relay->game, relay->login.window);
    relay->login.resized = false;
    transport_pass_input(transport, relay->game.terminal);
}

static void step(struct relay *relay)
{
    struct transport *transport = &relay->transport;
    int terminal =
        relay->stage == RELAY_PLAY && !relay->terminal_closed ? relay->game.terminal : -1;
    struct pollfd waits[] = {transport_socket_wait(transport),
                             transport_terminal_wait(transport, terminal),
                             {.fd = relay->signals, .events = POLLIN}};
    if (poll(waits, 3, -1) < 0)
        return;
    if (waits[0].revents)
        transport_step(transport);
    if (waits[1].revents & POLLIN)
        transport_take_output(transport, terminal);
    relay->terminal_closed |= waits[1].revents & POLLHUP;
    if (waits[2].revents)
        take_signals(relay);
    if (relay->login.channel && relay->stage != RELAY_CLOSED)
        serve_channel(relay);
    if (transport_is_flooded(transport, clock_now()))
        stem_flood(relay);
}

static bool goes_on(const struct relay *relay)
{
    ssh_channel channel = relay->login.channel;
    return transport_is_open(&relay->transport) &&
           (relay->stage == RELAY_CLOSED || !channel || ssh_channel_is_open(channel));
}

void relay_run(const struct server *server, int client, const struct connection *connection,
               int notes)
{
    struct relay relay = {.login = {.server = server, .connection = *connection},
                          .game.terminal = -1,
                          .client = endpoint_describe(&connection->client),
                          .notes = notes};
    set_deadline(server->limits.login_seconds);
    limit_self(server->limits);
    ssh_session session = handshake_begin(server->bind, client);
    if (!session)
        return;
    relay.signals = wakeup_start();
    login_attach(&relay.login, session);
    transport_start(&relay.transport, session, server->limits.input_kib << 10);
    while (relay.signals >= 0 && goes_on(&relay))
        step(&relay);
    set_deadline(LAST_SECONDS);
    if (!relay.login.authenticated && relay.login.refused_key.text[0])
        host_log_from(relay.client.host, "refused: --allow does not admit %s",
                      relay.login.refused_key.text);
    transport_end(&relay.transport);
    game_process_hang_up(&relay.game);
}
