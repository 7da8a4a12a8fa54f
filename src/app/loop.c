#include "app/loop.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "app/frame.h"
#include "app/throttle.h"
#include "base/platform.h"
#include "base/util.h"
#include "pacing/tick_clock.h"
#include "tty/signals.h"

/* How long leaving waits for an answer, beyond the round trip. */
#define PATIENCE (600 * MILLISECOND)
#define UNKNOWN_ROUND_TRIP SECOND

/* How often the size is looked at where no signal tells of a change. */
#define SIZE_INTERVAL (250 * MILLISECOND)

/* After this long with no key and no change, the view is looked at less often. */
#define LULL (500 * MILLISECOND)

enum { WAIT_TERMINAL, WAIT_SIGNALS, WAIT_CLIENT, WAIT_TMUX, WAIT_COUNT };

struct loop {
    const struct loop_client *client;
    struct loop_request request;
    struct terminfo terminfo;
    struct device device;
    struct detector detector;
    struct console_palette console;
    struct decoder *decoder;
    struct throttle throttle;
    struct link link;
    struct presenter presenter;
    struct tick_clock tick_clock;
    microseconds stirred_at; /* by a key, or by a frame that changed something */
    microseconds size_check_at;
    int columns, rows; /* at the last check */
    int signals;
    int ending;       /* the signal that ends the loop, or 0 */
    bool stale, bell; /* asked for, and not yet sent */
    bool stalled, suspend_key;
};

static void ask_client(struct loop *loop)
{
    bool was_ticking = loop->request.ticking;
    loop->request = loop->client->request(loop->client->context);
    if (loop->request.ticking && !was_ticking)
        loop->tick_clock = tick_clock_start(clock_now());
    loop->stale |=
        loop->request.redraw || loop->request.bell || (was_ticking && !loop->request.ticking);
    loop->bell |= loop->request.bell;
}

static bool is_over(const struct loop *loop)
{
    return loop->request.quit || loop->ending || loop->device.gone;
}

static void interrupt(struct loop *loop, enum interruption reason)
{
    loop->client->interrupt(loop->client->context, reason);
    ask_client(loop);
}

static void invalidate(struct loop *loop)
{
    loop->presenter.invalid = loop->stale = true;
}

static void doubt_window(struct loop *loop)
{
    detector_doubt(&loop->detector);
    invalidate(loop);
}

static void check_size(struct loop *loop)
{
    int columns, rows;
    device_size(&loop->device, &columns, &rows);
    if (columns != loop->columns || rows != loop->rows)
        invalidate(loop);
    loop->columns = columns;
    loop->rows = rows;
    loop->size_check_at = loop->device.controlling ? NEVER : clock_now() + SIZE_INTERVAL;
}

static void probe(struct loop *loop)
{
    device_query(&loop->device);
    link_sent(&loop->link, clock_now(), 0);
}

static void enter(struct loop *loop)
{
    /* In the background this waits, and only the signal that ends the game breaks the wait. */
    if (!device_enter(&loop->device)) {
        loop->device.gone = true;
        return;
    }
    console_palette_forget(&loop->console);
    detector_start(&loop->detector, &loop->device, &loop->terminfo);
    check_size(loop);
    invalidate(loop);
    probe(loop);
    device_flush(&loop->device);
}

static int frame_rate(const struct loop *loop, microseconds now)
{
    int fps = loop->presenter.governor.fps;
    return now - loop->stirred_at < LULL ? fps : int_min(fps, GOVERNOR_STEADY_FPS);
}

static void run_ticks(struct loop *loop, microseconds now)
{
    microseconds due;
    while (loop->request.ticking && !is_over(loop) &&
           tick_clock_tick(&loop->tick_clock, now, frame_rate(loop, now), &due)) {
        loop->client->tick(loop->client->context, due);
        ask_client(loop);
    }
}

static void on_key(struct loop *loop, const struct input *input)
{
    link_key_heard(&loop->link, input->time);
    loop->stirred_at = input->time;
    /* Keys that come ahead of the answers after a stall were pressed blind. */
    if (is_over(loop) || (loop->stalled && input->type != INPUT_RELEASE))
        return;
    loop->client->key(loop->client->context, input);
    ask_client(loop);
}

static void on_action(struct loop *loop, const struct input *input)
{
    switch (input->type) {
    case INPUT_REPLY:
        detector_take_reply(&loop->detector, input->reply);
        check_size(loop);
        loop->stale = true;
        break;
    case INPUT_FOCUS_IN:
        break;
    case INPUT_FOCUS_OUT:
        interrupt(loop, INTERRUPTED_BY_FOCUS);
        break;
    case INPUT_SUSPEND:
        loop->suspend_key = true;
        break;
    case INPUT_REDRAW:
        doubt_window(loop);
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
    if (is_over(loop) || !client->may_quit || client->may_quit(client->context))
        loop->ending = SIGINT;
    else
        ask_client(loop);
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

static void take_input(struct loop *loop, bool readable, microseconds now)
{
    uint8_t bytes[4096];
    size_t size = readable ? device_read(&loop->device, bytes, sizeof bytes) : 0;
    const struct link *link = &loop->link;
    decoder_expect_answer(loop->decoder, link->hearing != LINK_SILENT && link->count > 0);
    decoder_feed(loop->decoder, bytes, size, now, on_input, loop);
    if (size > 0)
        throttle_spend(&loop->throttle, THROTTLE_READS, now, clock_now() - now);
}

static void take_signals(struct loop *loop)
{
    struct signal_news news = signals_take();
    if ((news.suspend || loop->suspend_key) && !loop->client->forbid_suspend && !news.ending) {
        interrupt(loop, INTERRUPTED_BY_SUSPEND);
        device_leave(&loop->device);
        signals_stop(loop->suspend_key);
        news = signals_take();
        loop->link = (struct link){0};
    } else if (news.continued) {
        /* After SIGSTOP, which cannot be caught, the shell has had the terminal. */
        interrupt(loop, INTERRUPTED_BY_SUSPEND);
        loop->link = (struct link){0};
    }
    loop->suspend_key = false;
    if (news.ending)
        loop->ending = news.ending;
    else if (news.continued || !loop->device.entered)
        enter(loop);
    if (news.resized)
        doubt_window(loop);
}

static void watch_window(struct loop *loop, bool tmux_answered, microseconds now)
{
    if (tmux_answered) {
        detector_hear_tmux(&loop->detector);
        loop->stale = true;
    }
    if (now >= loop->size_check_at)
        check_size(loop);
}

static microseconds patience(const struct link *link)
{
    if (link->hearing == LINK_SILENT)
        return 0;
    return PATIENCE + (link->hearing == LINK_HEARD ? link->round_trip : UNKNOWN_ROUND_TRIP);
}

static microseconds given_up_at(const struct loop *loop)
{
    microseconds stalled = link_stalled_at(&loop->link), limit = loop->client->longest_stall;
    return limit && stalled != NEVER ? stalled + limit : NEVER;
}

static void watch_link(struct loop *loop, microseconds now)
{
    multiplexer_watch(&loop->presenter.multiplexer, &loop->link, now);
    link_advance(&loop->link, now);
    loop->device.patience = patience(&loop->link);
    bool was_stalled = loop->stalled;
    /* A stall lasts until all that it held up has been seen. */
    loop->stalled =
        now >= link_stalled_at(&loop->link) || (was_stalled && link_is_overdue(&loop->link, now));
    if (loop->stalled && !was_stalled)
        interrupt(loop, INTERRUPTED_BY_STALL);
    if (now >= given_up_at(loop) && !loop->ending)
        loop->ending = SIGHUP;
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

static struct window window_of(const struct loop *loop)
{
    const struct presenter *presenter = &loop->presenter;
    return (struct window){presenter->canvas.columns, presenter->canvas.rows,
                           decoder_has_releases(loop->decoder)};
}

/* Frames are made only for a terminal that has taken all before them, so none is ever stale. */
static void send_output(struct loop *loop, microseconds now)
{
    struct device *device = &loop->device;
    bool waits = frame_waits(loop, now);
    if (device_flush(device) && now >= link_probe_at(&loop->link, now, waits))
        probe(loop);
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
        ask_client(loop);
    }
    if (device->written == 0)
        device_flush(device);
}

static microseconds next_deadline(const struct loop *loop, microseconds now)
{
    const struct link *link = &loop->link;
    microseconds deadline = time_min(loop->request.wake_at, decoder_deadline(loop->decoder));
    deadline = time_min(deadline, link_deadline(link));
    deadline = time_min(deadline, given_up_at(loop));
    deadline = time_min(deadline, loop->size_check_at);
    deadline = time_min(deadline, multiplexer_watch_at(&loop->presenter.multiplexer));
    if (!loop->stalled)
        deadline = time_min(deadline, link_stalled_at(link));
    if (loop->request.ticking)
        deadline = time_min(deadline, tick_clock_wake_at(&loop->tick_clock, frame_rate(loop, now)));
    if (loop->device.out.size > 0)
        return deadline;
    bool waits = frame_waits(loop, now);
    deadline = time_min(deadline, link_probe_at(link, now, waits));
    if (waits)
        return time_min(deadline, frame_ready_at(loop, now));
    if (loop->request.ticking)
        return deadline;
    return time_min(deadline, presenter_refine_at(&loop->presenter, &loop->request.frame.display));
}

static void sleep_for_events(const struct loop *loop, struct pollfd waits[WAIT_COUNT])
{
    microseconds now = clock_now(), deadline = next_deadline(loop, now);
    microseconds read_at = throttle_ready_at(&loop->throttle, THROTTLE_READS);
    /* A hang-up is reported whatever is asked for. */
    short events = (short)((now >= read_at ? POLLIN : 0) | (loop->device.out.size ? POLLOUT : 0));
    waits[WAIT_TERMINAL] = (struct pollfd){.fd = loop->device.descriptor, .events = events};
    waits[WAIT_SIGNALS] = (struct pollfd){.fd = loop->signals, .events = POLLIN};
    waits[WAIT_CLIENT] = (struct pollfd){.fd = loop->request.watched, .events = POLLIN};
    waits[WAIT_TMUX] =
        (struct pollfd){.fd = tmux_descriptor(&loop->detector.tmux), .events = POLLIN};
    if (platform_poll(waits, WAIT_COUNT, now < read_at ? time_min(deadline, read_at) : deadline) <
        0)
        waits[WAIT_SIGNALS].revents = waits[WAIT_TERMINAL].revents = POLLIN;
}

static void turn(struct loop *loop)
{
    struct pollfd waits[WAIT_COUNT];
    sleep_for_events(loop, waits);
    if (waits[WAIT_SIGNALS].revents)
        take_signals(loop);
    loop->device.gone |= (waits[WAIT_TERMINAL].revents & POLLHUP) != 0;
    if (!loop->device.entered)
        return;
    /* The ticks that fell before these keys came must not see them. */
    microseconds now = clock_now();
    run_ticks(loop, now);
    take_input(loop, waits[WAIT_TERMINAL].revents & ~POLLOUT, now);
    if (loop->suspend_key && !is_over(loop))
        take_signals(loop);
    watch_window(loop, waits[WAIT_TMUX].revents, now);
    watch_link(loop, now);
    if (!is_over(loop) && (waits[WAIT_CLIENT].revents || now >= loop->request.wake_at)) {
        loop->client->wake(loop->client->context, now);
        ask_client(loop);
    }
    if (!is_over(loop))
        send_output(loop, clock_now());
}

static bool run(struct loop *loop, struct problem *problem)
{
    loop->device.patience = patience(&loop->link);
    /* First, so that the terminal's answer is on its way while ncurses starts. */
    enter(loop);
    if (!presenter_open(&loop->presenter, &loop->client->frames, &loop->device, &loop->link,
                        problem))
        return false;
    loop->decoder = decoder_create();
    ask_client(loop);
    while (!is_over(loop))
        turn(loop);
    if (!loop->ending && loop->device.gone) {
        int number = signals_take().ending;
        loop->ending = number ? number : SIGHUP;
    }
    free(loop->decoder);
    presenter_close(&loop->presenter);
    return true;
}

bool loop_run(const struct loop_client *client, int *signal_number, struct problem *problem)
{
    struct loop loop = {.client = client};
    *signal_number = 0;
    if (!device_open(&loop.device, &loop.terminfo, problem))
        return false;
    bool ran = terminfo_load(&loop.terminfo, client->assume_utf8, problem);
    if (ran && (loop.signals = signals_catch(&loop.device)) < 0)
        ran = problem_set(problem, "cannot make a pipe: %s", strerror(errno));
    if (ran) {
        ran = run(&loop, problem);
        device_leave(&loop.device);
        signals_release();
    }
    console_palette_forget(&loop.console);
    detector_close(&loop.detector);
    device_close(&loop.device);
    terminfo_free(&loop.terminfo);
    *signal_number = loop.ending;
    return ran;
}
