#include "app/loop_state.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "base/platform.h"
#include "base/util.h"
#include "tty/signals.h"

/* After this long with no key and no change, the view is looked at less often. */
#define LULL (500 * MILLISECOND)

enum {
    WAIT_TERMINAL,
    WAIT_SIGNALS,
    WAIT_TMUX,
    WAIT_CLIENT,
    WAIT_COUNT = WAIT_CLIENT + LOOP_WATCHED
};

static int frame_rate(const struct loop *loop, microseconds now)
{
    int fps = loop->presenter.governor.fps;
    return now - loop->stirred_at < LULL ? fps : int_min(fps, GOVERNOR_STEADY_FPS);
}

void loop_ask_client(struct loop *loop)
{
    bool was_ticking = loop->request.ticking;
    loop->request = loop->client->request(loop->client->context);
    if (loop->request.ticking && !was_ticking)
        loop->tick_clock = tick_clock_start(clock_now());
    /* There is no lull here: another player may act at any moment. */
    if (loop->request.ticks_followed > 0)
        tick_clock_follow(&loop->tick_clock, clock_now(), loop->presenter.governor.fps,
                          loop->request.ticks_followed);
    loop->stale |=
        loop->request.redraw || loop->request.bell || (was_ticking && !loop->request.ticking);
    loop->bell |= loop->request.bell;
}

bool loop_is_over(const struct loop *loop)
{
    return loop->request.quit || loop->ending || loop->device.gone;
}

void loop_interrupt(struct loop *loop, enum interruption reason)
{
    loop->client->interrupt(loop->client->context, reason);
    loop_ask_client(loop);
}

static void run_ticks(struct loop *loop, microseconds now)
{
    microseconds due;
    while (loop->request.ticking && !loop_is_over(loop) &&
           tick_clock_tick(&loop->tick_clock, now, frame_rate(loop, now), &due)) {
        loop->client->tick(loop->client->context, due);
        loop_ask_client(loop);
    }
}

static microseconds next_deadline(const struct loop *loop, microseconds now)
{
    microseconds deadline = time_min(loop->request.wake_at, decoder_deadline(loop->decoder));
    deadline = time_min(deadline, loop_watch_deadline(loop));
    if (loop->request.ticking)
        deadline = time_min(deadline, tick_clock_wake_at(&loop->tick_clock, frame_rate(loop, now)));
    return time_min(deadline, loop_output_deadline(loop, now));
}

static void sleep_for_events(const struct loop *loop, struct pollfd waits[WAIT_COUNT])
{
    microseconds now = clock_now(), deadline = next_deadline(loop, now);
    microseconds read_at = throttle_ready_at(&loop->throttle, THROTTLE_READS);
    /* A hang-up is reported whatever is asked for. */
    short events = (short)((now >= read_at ? POLLIN : 0) | (loop->device.out.size ? POLLOUT : 0));
    waits[WAIT_TERMINAL] = (struct pollfd){.fd = loop->device.descriptor, .events = events};
    waits[WAIT_SIGNALS] = (struct pollfd){.fd = loop->signals, .events = POLLIN};
    for (int index = 0; index < LOOP_WATCHED; index++)
        waits[WAIT_CLIENT + index] =
            (struct pollfd){.fd = loop->request.watched[index], .events = POLLIN};
    waits[WAIT_TMUX] =
        (struct pollfd){.fd = tmux_descriptor(&loop->detector.tmux), .events = POLLIN};
    if (platform_poll(waits, WAIT_COUNT, now < read_at ? time_min(deadline, read_at) : deadline) <
        0)
        waits[WAIT_SIGNALS].revents = waits[WAIT_TERMINAL].revents = POLLIN;
}

static bool is_wake_due(const struct loop *loop, const struct pollfd *waits, microseconds now)
{
    for (int index = WAIT_CLIENT; index < WAIT_COUNT; index++)
        if (waits[index].revents)
            return true;
    return now >= loop->request.wake_at;
}

static void turn(struct loop *loop)
{
    struct pollfd waits[WAIT_COUNT];
    sleep_for_events(loop, waits);
    if (waits[WAIT_SIGNALS].revents)
        loop_take_signals(loop);
    loop->device.gone |= (waits[WAIT_TERMINAL].revents & POLLHUP) != 0;
    if (!loop->device.entered)
        return;
    /* The ticks that fell before these keys came must not see them. */
    microseconds now = clock_now();
    run_ticks(loop, now);
    loop_take_input(loop, waits[WAIT_TERMINAL].revents & ~POLLOUT, now);
    if (loop->suspend_key && !loop_is_over(loop))
        loop_take_signals(loop);
    loop_watch_window(loop, waits[WAIT_TMUX].revents, now);
    loop_watch_link(loop, now);
    if (!loop_is_over(loop) && is_wake_due(loop, waits, now)) {
        loop->client->wake(loop->client->context, now);
        loop_ask_client(loop);
    }
    if (!loop_is_over(loop))
        loop_send_output(loop, clock_now());
}

static bool run(struct loop *loop, struct problem *problem)
{
    /* First, so that the terminal's answer is on its way while ncurses starts. */
    loop_enter(loop);
    if (!presenter_open(&loop->presenter, &loop->client->frames, &loop->device, &loop->link,
                        problem))
        return false;
    loop->decoder = decoder_create();
    loop_ask_client(loop);
    while (!loop_is_over(loop))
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
    struct loop loop = {.client = client, .detector.hosted = client->hosted};
    *signal_number = 0;
    if (!device_open(&loop.device, &loop.terminfo, problem))
        return false;
    bool ran = terminfo_load(&loop.terminfo, client->hosted, problem);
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
