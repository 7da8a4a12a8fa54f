#include "server/transport.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    READ_SIZE = 4096,
    OUTPUT_LIMIT = 30000, /* about a packet */
    INPUT_LIMIT = 1 << 20,
    PACKET_COST = 64, /* in bytes: an empty one is work too */
};

void transport_start(struct transport *transport, ssh_session session, int input_rate)
{
    *transport =
        (struct transport){.session = session, .event = ssh_event_new(), .input_rate = input_rate};
    ssh_set_counters(session, NULL, &transport->received);
    transport->broken = ssh_event_add_session(transport->event, session) != SSH_OK;
}

void transport_end(struct transport *transport)
{
    ssh_event_free(transport->event);
    ssh_free(transport->session);
    free(transport->input.bytes);
    free(transport->output.bytes);
}

static bool socket_is_full(const struct transport *transport)
{
    return ssh_get_status(transport->session) & SSH_WRITE_PENDING;
}

/* A client that does not read is not heard, or answers to it could pile up without end. */
struct pollfd transport_socket_wait(const struct transport *transport)
{
    return (struct pollfd){.fd = ssh_get_fd(transport->session),
                           .events = socket_is_full(transport) ? POLLOUT : POLLIN};
}

struct pollfd transport_terminal_wait(const struct transport *transport, int terminal)
{
    short events = (short)((transport->output.size == 0 ? POLLIN : 0) |
                           (transport->input.size > 0 ? POLLOUT : 0));
    return (struct pollfd){.fd = events ? terminal : -1, .events = events};
}

void transport_step(struct transport *transport)
{
    transport->broken |= ssh_event_dopoll(transport->event, 0) == SSH_ERROR;
}

/* What a game leaves unread is lost in the end, as on any terminal. */
static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t size,
                   int is_stderr, void *context)
{
    (void)session, (void)channel;
    struct transport *transport = context;
    if (!is_stderr && transport->input.size + size <= INPUT_LIMIT)
        buffer_add(&transport->input, bytes, size);
    return (int)size;
}

void transport_listen(struct transport *transport, ssh_channel channel)
{
    if (transport->callbacks.userdata)
        return;
    transport->callbacks = (struct ssh_channel_callbacks_struct){.userdata = transport,
                                                                 .channel_data_function = on_data};
    ssh_callbacks_init(&transport->callbacks);
    ssh_add_channel_callbacks(channel, &transport->callbacks);
}

void transport_pass_input(struct transport *transport, int terminal)
{
    struct buffer *input = &transport->input;
    ssize_t size = input->size > 0 ? write(terminal, input->bytes, input->size) : 0;
    if (size > 0)
        buffer_drop(input, (size_t)size);
}

/* A pty hands a frame over in pieces. As one packet it takes fewer bytes and less work. */
bool transport_take_output(struct transport *transport, int terminal)
{
    struct buffer *output = &transport->output;
    size_t before = output->size;
    for (ssize_t size; output->size < OUTPUT_LIMIT &&
                       (size = read(terminal, buffer_reserve(output, READ_SIZE), READ_SIZE)) > 0;)
        output->size += (size_t)size;
    return output->size > before;
}

/* libssh takes nothing while keys are being exchanged, or once the client's window is used up. */
void transport_send_output(struct transport *transport, ssh_channel channel)
{
    struct buffer *output = &transport->output;
    for (int sent = 1; sent > 0 && output->size > 0 && !socket_is_full(transport);) {
        sent = ssh_channel_write(channel, output->bytes, (uint32_t)output->size);
        transport->broken |= sent == SSH_ERROR;
        buffer_drop(output, sent > 0 ? (size_t)sent : 0);
    }
}

bool transport_is_flooded(struct transport *transport, microseconds now)
{
    struct ssh_counter_struct *received = &transport->received;
    int64_t bytes = (int64_t)(received->in_bytes + received->in_packets * PACKET_COST);
    *received = (struct ssh_counter_struct){0};
    transport->spent_until =
        time_max(transport->spent_until, now) + bytes * SECOND / transport->input_rate;
    return transport->spent_until > now + TRANSPORT_BURST_SECONDS * SECOND;
}

bool transport_is_open(const struct transport *transport)
{
    return !transport->broken && ssh_is_connected(transport->session) &&
           !(ssh_get_status(transport->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}
