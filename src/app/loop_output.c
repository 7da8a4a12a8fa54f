/* When a frame or a probe is sent. */
#include "app/loop_state.h"

#include "app/frame.h"

void loop_probe(struct loop *loop)
{
    device_query(&loop->device);
    link_sent(&loop->link, clock_now(), 0);
}

static bool frame_waits(const struct loop *loop, microseconds now)
{
    if (loop->request.ticking)
        return tick_clock_frame_due(&loop->tick_clock);
    return loop->stale ||
           now >= presenter_refine_at(&loop->presenter, &loop->request.frame.display);
}

static microseconds frame_ready_at(const struct loop *loop, microseconds now)
{
    microseconds at = link_ready_at(&loop->link, now);
    return loop->request.ticking
               ? at
               : time_max(at, throttle_ready_at(&loop->throttle, THROTTLE_REDRAWS));
}

static struct window_facts window_of(const struct loop *loop)
{
    const struct presenter *presenter = &loop->presenter;
    return (struct window_facts){presenter->canvas.columns, presenter->canvas.rows,
                                 decoder_has_releases(loop->decoder),
                                 time_max(presenter->facts.round_trip, 0)};
}

/* Frames are made only for a terminal that has taken all before them, so none is ever stale. */
void loop_send_output(struct loop *loop, microseconds now)
{
    struct device *device = &loop->device;
    bool waits = frame_waits(loop, now);
    if (device_flush(device) && now >= link_probe_at(&loop->link, now, waits))
        loop_probe(loop);
    bool clear = device->out.size == 0;
    device_report_releases(device, device->modern && loop->request.playing);
    if (clear && waits && now >= frame_ready_at(loop, now)) {
        frame_show(&loop->presenter, &loop->detector, &loop->console, &loop->request.frame,
                   &loop->request.samples, loop->bell);
        if (!loop->request.ticking)
            throttle_spend(&loop->throttle, THROTTLE_REDRAWS, now, clock_now() - now);
        if (device->out.size > 0)
            loop->stirred_at = now;
        tick_clock_frame_drawn(&loop->tick_clock);
        loop->stale = loop->bell = false;
        loop->client->shown(loop->client->context, window_of(loop));
        loop_ask_client(loop);
    }
    if (device->written == 0)
        device_flush(device);
}

microseconds loop_output_deadline(const struct loop *loop, microseconds now)
{
    if (loop->device.out.size > 0)
        return NEVER;
    bool waits = frame_waits(loop, now);
    microseconds deadline = link_probe_at(&loop->link, now, waits);
    if (waits)
        return time_min(deadline, frame_ready_at(loop, now));
    if (loop->request.ticking)
        return deadline;
    return time_min(deadline, presenter_refine_at(&loop->presenter, &loop->request.frame.display));
}
