/* The stages of a relay's game, from the guest's wish for one to its last words. */
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "host/log.h"
#include "server/farewell.h"
#include "server/relay.h"
#include "server/relay_state.h"

#define ANSWER_PATIENCE (2 * SECOND)

/* The signal's default action keeps each deadline, wherever the process may be stuck. */
void relay_set_deadline(int seconds)
{
    signal(RELAY_EVICTION_SIGNAL, seconds ? SIG_DFL : SIG_IGN);
    alarm((unsigned)seconds);
}

void relay_tell_listener(const struct relay *relay, const char *refusal)
{
    struct relay_note note = {getpid(), relay->stage == RELAY_PLAY, relay->client, ""};
    snprintf(note.refusal, sizeof note.refusal, "%s", refusal);
    file_write_all(relay->notes, &note, sizeof note);
}

static void refuse(struct relay *relay, const char *words)
{
    const char *line_end = relay->login.has_terminal ? "\r\n" : "\n";
    ssh_channel_write_stderr(relay->login.channel, words, (uint32_t)strlen(words));
    ssh_channel_write_stderr(relay->login.channel, line_end, (uint32_t)strlen(line_end));
    relay->exit_status = STATUS_FAILED;
    relay->stage = RELAY_FAREWELL;
    relay_set_deadline(RELAY_LAST_SECONDS);
}

static void start_game(struct relay *relay)
{
    struct problem problem;
    relay_set_deadline(0);
    if (game_process_start(&relay->game, &relay->login, &problem)) {
        relay->stage = RELAY_PLAY;
        relay_tell_listener(relay, "");
    } else {
        host_log_from(relay->client.host, "%s", problem.text);
        refuse(relay, LOGIN_SERVER_FAULT);
    }
}

void relay_meet_wish(struct relay *relay)
{
    if (relay->login.wish == WISH_COMMAND)
        refuse(relay, "This server runs no commands. To play, use ssh with none.");
    else if (!relay->login.has_terminal)
        refuse(relay, "The game needs a terminal. Connect from one, or use ssh -tt.");
    else
        start_game(relay);
}

void relay_end_game(struct relay *relay, int signal_number)
{
    if (relay->ending || !relay->game.id)
        return;
    relay->ending = true;
    kill(relay->game.id, signal_number);
    relay_set_deadline(RELAY_LAST_SECONDS);
}

void relay_reap_game(struct relay *relay)
{
    if (!game_process_reap(&relay->game))
        return;
    relay->stage = RELAY_DRAIN;
    relay_set_deadline(RELAY_LAST_SECONDS);
    relay_tell_listener(relay, "");
}

void relay_drain(struct relay *relay)
{
    struct transport *transport = &relay->transport;
    while (transport->output.size == 0 && transport_take_output(transport, relay->game.terminal))
        transport_send_output(transport, relay->login.channel);
    if (transport->output.size > 0)
        return;
    relay->exit_status =
        farewell_add(&transport->output, relay->client.host, relay->game.status, relay->flooded);
    if (farewell_asks(relay->game.status))
        relay->answer_deadline = clock_now() + ANSWER_PATIENCE;
    relay->stage = RELAY_FAREWELL;
    transport_send_output(transport, relay->login.channel);
}
