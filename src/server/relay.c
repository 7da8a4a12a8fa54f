#include "server/relay.h"

#include "base/platform.h"
#include "server/farewell.h"
#include "server/handshake.h"
#include "server/relay_state.h"
#include "server/wakeup.h"

#define FLOOD_PAUSE (10 * MILLISECOND)

enum { SPARE_MIB = 32, SPARE_CPU_FACTOR = 4 };

/* With room to spare, so that the game meets its limit first and the guest is told. */
static void limit_self(struct host_limits limits)
{
    limits.guest_memory_mib += limits.guest_memory_mib ? SPARE_MIB : 0;
    limits.guest_cpu_seconds *= SPARE_CPU_FACTOR;
    game_process_limit(&limits);
}

static void take_signals(struct relay *relay)
{
    struct wakeups wakeups = wakeup_take();
    if (wakeups.stop)
        relay_end_game(relay, SIGTERM);
    relay->transport.broken |= wakeups.stop && relay->stage == RELAY_LOGIN;
    if (wakeups.child)
        relay_reap_game(relay);
}

/* The connection is still read, but slowly, so that the guest can be told why it ends. */
static void handle_flood(struct relay *relay)
{
    if (!relay->flooded)
        relay_tell_listener(relay, "closed for sending more than input-kib");
    relay->flooded = true;
    relay->transport.input.size = 0;
    relay->transport.broken |= relay->stage == RELAY_LOGIN;
    relay_end_game(relay, SIGHUP);
    clock_sleep(FLOOD_PAUSE);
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
        relay_meet_wish(relay);
    if (relay->stage == RELAY_DRAIN)
        relay_drain(relay);
    if (relay->answer_deadline &&
        (clock_now() >= relay->answer_deadline || farewell_is_answered(&transport->input)))
        relay->answer_deadline = 0;
    if (relay->stage == RELAY_FAREWELL && transport->output.size == 0 && !relay->answer_deadline)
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
    if (platform_poll(waits, 3, relay->answer_deadline ? relay->answer_deadline : NEVER) < 0)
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
        handle_flood(relay);
}

static bool goes_on(const struct relay *relay)
{
    ssh_channel channel = relay->login.channel;
    return transport_is_open(&relay->transport) &&
           (relay->stage == RELAY_CLOSED || !channel || ssh_channel_is_open(channel));
}

static void report_refused_key(const struct relay *relay)
{
    if (relay->login.authenticated || !relay->login.refused_key.text[0])
        return;
    struct problem words;
    problem_set(&words, "refused: --allow does not admit %s", relay->login.refused_key.text);
    relay_tell_listener(relay, words.text);
}

void relay_run(const struct server *server, int client, const struct connection *connection,
               int notes)
{
    struct relay relay = {.login = {.server = server, .connection = *connection},
                          .game.terminal = -1,
                          .client = endpoint_describe(&connection->client),
                          .notes = notes};
    relay_set_deadline(server->limits.login_seconds);
    limit_self(server->limits);
    ssh_session session = handshake_begin(server->bind, client, &relay.login.compressed);
    if (!session)
        return;
    relay.signals = wakeup_start();
    login_attach(&relay.login, session);
    transport_start(&relay.transport, session, server->limits.input_kib << 10);
    while (relay.signals >= 0 && goes_on(&relay))
        step(&relay);
    relay_set_deadline(RELAY_LAST_SECONDS);
    report_refused_key(&relay);
    transport_end(&relay.transport);
    game_process_hang_up(&relay.game);
}
