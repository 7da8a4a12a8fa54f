/* What befalls the terminal: a new size, a suspension, a stalled link. */
#include "app/loop_state.h"

#include <signal.h>

#include "tty/signals.h"

/* How long leaving waits for an answer, beyond the round trip. */
#define PATIENCE (600 * MILLISECOND)
#define UNKNOWN_ROUND_TRIP SECOND

/* How often the size is looked at where no signal tells of a change. */
#define SIZE_INTERVAL (250 * MILLISECOND)

static void invalidate(struct loop *loop)
{
    loop->presenter.invalid = loop->stale = true;
}

void loop_doubt_window(struct loop *loop)
{
    detector_doubt(&loop->detector);
    invalidate(loop);
}

void loop_check_size(struct loop *loop)
{
    int columns, rows;
    device_size(&loop->device, &columns, &rows);
    if (columns != loop->columns || rows != loop->rows)
        invalidate(loop);
    loop->columns = columns;
    loop->rows = rows;
    loop->size_check_at = loop->device.controlling ? NEVER : clock_now() + SIZE_INTERVAL;
}

static microseconds patience(const struct link *link)
{
    if (link->hearing == LINK_SILENT)
        return 0;
    return PATIENCE + (link->hearing == LINK_HEARD ? link->round_trip : UNKNOWN_ROUND_TRIP);
}

void loop_enter(struct loop *loop)
{
    loop->device.patience = patience(&loop->link);
    /* In the background this waits, and only the signal that ends the game breaks the wait. */
    if (!device_enter(&loop->device)) {
        loop->device.gone = true;
        return;
    }
    console_palette_forget(&loop->console);
    detector_start(&loop->detector, &loop->device, &loop->terminfo);
    loop_check_size(loop);
    invalidate(loop);
    loop_probe(loop);
    device_flush(&loop->device);
}

void loop_take_signals(struct loop *loop)
{
    struct signal_news news = signals_take();
    if ((news.suspend || loop->suspend_key) && !loop->client->hosted && !news.ending) {
        loop_interrupt(loop, INTERRUPTED_BY_SUSPEND);
        device_leave(&loop->device);
        signals_stop(loop->suspend_key);
        news = signals_take();
        loop->link = (struct link){0};
    } else if (news.continued) {
        /* After SIGSTOP, which cannot be caught, the shell has had the terminal. */
        loop_interrupt(loop, INTERRUPTED_BY_SUSPEND);
        loop->link = (struct link){0};
    }
    loop->suspend_key = false;
    if (news.ending)
        loop->ending = news.ending;
    else if (news.continued || !loop->device.entered)
        loop_enter(loop);
    if (news.resized)
        loop_doubt_window(loop);
    if (news.reload && loop->client->reload && !loop_is_over(loop)) {
        loop->client->reload(loop->client->context);
        loop_ask_client(loop);
    }
}

void loop_watch_window(struct loop *loop, bool tmux_answered, microseconds now)
{
    if (tmux_answered) {
        detector_hear_tmux(&loop->detector);
        loop->stale = true;
    }
    if (now >= loop->size_check_at)
        loop_check_size(loop);
}

static microseconds given_up_at(const struct loop *loop)
{
    microseconds stalled = link_stalled_at(&loop->link), limit = loop->client->longest_stall;
    return limit && stalled != NEVER ? stalled + limit : NEVER;
}

void loop_watch_link(struct loop *loop, microseconds now)
{
    multiplexer_watch(&loop->presenter.multiplexer, &loop->link, now);
    link_advance(&loop->link, now);
    loop->device.patience = patience(&loop->link);
    bool was_stalled = loop->stalled;
    /* A stall lasts until all that it held up has been seen. */
    loop->stalled =
        now >= link_stalled_at(&loop->link) || (was_stalled && link_is_overdue(&loop->link, now));
    if (loop->stalled && !was_stalled)
        loop_interrupt(loop, INTERRUPTED_BY_STALL);
    if (now >= given_up_at(loop) && !loop->ending)
        loop->ending = SIGHUP;
}

microseconds loop_watch_deadline(const struct loop *loop)
{
    microseconds deadline = time_min(link_deadline(&loop->link), given_up_at(loop));
    deadline = time_min(deadline, loop->size_check_at);
    deadline = time_min(deadline, multiplexer_watch_at(&loop->presenter.multiplexer));
    return loop->stalled ? deadline : time_min(deadline, link_stalled_at(&loop->link));
}
