/* What the terminal sends: keys for the client, and replies for the link and the detector. */
#include "app/loop_state.h"

#include <signal.h>

static void on_key(struct loop *loop, const struct input *input)
{
    link_key_heard(&loop->link, input->time);
    loop->stirred_at = input->time;
    /* Keys that come ahead of the answers after a stall were pressed blind. */
    if (loop_is_over(loop) || (loop->stalled && input->type != INPUT_RELEASE))
        return;
    loop->client->key(loop->client->context, input);
    loop_ask_client(loop);
}

static void on_action(struct loop *loop, const struct input *input)
{
    switch (input->type) {
    case INPUT_REPLY:
        detector_take_reply(&loop->detector, input->reply);
        loop_check_size(loop);
        loop->stale = true;
        break;
    case INPUT_FOCUS_IN:
        break;
    case INPUT_FOCUS_OUT:
        loop_interrupt(loop, INTERRUPTED_BY_FOCUS);
        break;
    case INPUT_SUSPEND:
        loop->suspend_key = true;
        break;
    case INPUT_REDRAW:
        loop_doubt_window(loop);
        break;
    default:
        on_key(loop, input);
    }
}

/* With Ctrl as a key of play, Ctrl-Z may be no more than firing and raising the scope. */
static bool is_play(const struct loop *loop, const struct input *input)
{
    return input->type >= INPUT_INTERRUPT && loop->request.playing &&
           decoder_has_releases(loop->decoder) &&
           bindings_have_chord(loop->request.bindings, input);
}

static void on_control_c(struct loop *loop)
{
    const struct loop_client *client = loop->client;
    if (loop_is_over(loop) || !client->may_quit || client->may_quit(client->context))
        loop->ending = SIGINT;
    else
        loop_ask_client(loop);
}

/* The excess of a flood is dropped, not queued, so that Ctrl-C and the answers behind it get in. */
static void on_input(void *context, const struct input *heard)
{
    struct loop *loop = context;
    struct input meant = *heard;
    meant.type = is_play(loop, heard) ? INPUT_PRESS : heard->type;
    const struct input *input = &meant;
    enum throttled kind = throttle_kind(input->type);
    if (input->type == INPUT_ANSWER) {
        device_answered(&loop->device);
        link_answered(&loop->link, input->time);
    } else if (input->type == INPUT_KITTY) {
        loop->device.modern = true;
    } else if (input->type == INPUT_INTERRUPT) {
        on_control_c(loop);
    } else if (input->time >= throttle_ready_at(&loop->throttle, kind)) {
        microseconds began = clock_now();
        on_action(loop, input);
        throttle_spend(&loop->throttle, kind, input->time, clock_now() - began);
    }
}

void loop_take_input(struct loop *loop, bool readable, microseconds now)
{
    uint8_t bytes[4096];
    size_t size = readable ? device_read(&loop->device, bytes, sizeof bytes) : 0;
    const struct link *link = &loop->link;
    decoder_expect_answer(loop->decoder, link->hearing != LINK_SILENT && link->count > 0);
    decoder_feed(loop->decoder, bytes, size, now, on_input, loop);
    if (size > 0)
        throttle_spend(&loop->throttle, THROTTLE_READS, now, clock_now() - now);
}
