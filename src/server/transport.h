/* Moves bytes between a client's SSH session and a pty, in bounded memory. */
#pragma once

#include <libssh/callbacks.h>
#include <poll.h>
#include <stdbool.h>

#include "base/buffer.h"
#include "base/clock.h"

/* A client may send so many seconds of its rate at once, as in a paste. */
enum { TRANSPORT_BURST_SECONDS = 16 };

struct transport {
    ssh_session session;
    ssh_event event;
    struct ssh_counter_struct received; /* after any decompression, and not yet charged for */
    int input_rate;                     /* bytes a second */
    microseconds spent_until;
    struct ssh_channel_callbacks_struct callbacks;
    struct buffer input, output; /* from the client, and for it */
    bool broken;
};

/* It takes over `session`, and must stay where it is. */
void transport_start(struct transport *transport, ssh_session session, int input_rate);
void transport_end(struct transport *transport);

/* What to wait for on the socket, and on the pty. */
struct pollfd transport_socket_wait(const struct transport *transport);
struct pollfd transport_terminal_wait(const struct transport *transport, int terminal);

/* Has libssh read and write what it can. */
void transport_step(struct transport *transport);

/* From now on, what the client types there is added to `input`. */
void transport_listen(struct transport *transport, ssh_channel channel);

/* Passes on as much of that as the pty takes. */
void transport_pass_input(struct transport *transport, int terminal);

/* Adds what the pty holds to `output`. False if it holds nothing. */
bool transport_take_output(struct transport *transport, int terminal);

/* Sends what the client has room for. */
void transport_send_output(struct transport *transport, ssh_channel channel);

/* Whether the client is past its rate. Call it after each round of the above. */
bool transport_is_flooded(struct transport *transport, microseconds now);

bool transport_is_open(const struct transport *transport);
