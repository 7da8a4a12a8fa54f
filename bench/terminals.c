#include "terminals.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include "base/util.h"
#include "support/rig.h"

enum { STROKES_A_SECOND = 30 };

#define ROUND (2 * MILLISECOND) /* it leaves the processors to what is measured */

struct guest_terminal *terminals_add(struct terminals *terminals, struct home *home,
                                     const char *const *argv, const char *const *changes,
                                     enum terminal_habit habit)
{
    int master, slave;
    MUST(terminals->count < MOST_TERMINALS);
    MUST(openpty(&master, &slave, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0);
    MUST(fcntl(master, F_SETFD, FD_CLOEXEC) == 0 && fcntl(master, F_SETFL, O_NONBLOCK) == 0);
    struct guest_terminal *terminal = &terminals->each[terminals->count++];
    *terminal = (struct guest_terminal){
        .pid = home_spawn(home, argv, changes, (int[]){slave, slave, slave}),
        .descriptor = master,
        .habit = habit};
    close(slave);
    return terminal;
}

static bool is_honest(const struct guest_terminal *terminal)
{
    return terminal->habit == HABIT_TURN || terminal->habit == HABIT_WATCH;
}

static void count_frame(struct guest_terminal *terminal)
{
    microseconds now = clock_now();
    if (terminal->framed_at)
        terminal->longest_gap = time_max(terminal->longest_gap, now - terminal->framed_at);
    terminal->framed_at = now;
    terminal->frames++;
}

/* Answers each query. One with nothing before it is a probe of the link, and not a frame. */
static void answer(struct guest_terminal *terminal, const char *bytes, ssize_t size)
{
    static const char query[] = "\033[5n";
    for (ssize_t index = 0; index < size; index++) {
        terminal->pending++;
        terminal->matched = bytes[index] == query[terminal->matched] ? terminal->matched + 1
                                                                     : bytes[index] == '\033';
        if (query[terminal->matched])
            continue;
        if (terminal->pending > terminal->matched)
            count_frame(terminal);
        terminal->matched = terminal->pending = 0;
        file_write_all(terminal->descriptor, "\033[0n", 4);
    }
}

static void take(struct guest_terminal *terminal)
{
    char bytes[1 << 14];
    ssize_t size = read(terminal->descriptor, bytes, sizeof bytes);
    answer(terminal, bytes, size);
    if (size > 0 || errno == EAGAIN)
        return;
    if (is_honest(terminal))
        harness_fail("a guest's game ended, after %d frames", terminal->frames);
    close(terminal->descriptor);
    terminal->descriptor = -1;
}

/* Each guest is at another point between two strokes, as people would be. */
static void type(struct terminals *terminals, microseconds from, microseconds to)
{
    static char flood[1 << 14];
    memset(flood, 'x', sizeof flood);
    for (int index = 0; index < terminals->count; index++) {
        const struct guest_terminal *terminal = &terminals->each[index];
        microseconds lead = index * SECOND / terminals->count;
        microseconds stroke = (to * STROKES_A_SECOND + lead) / SECOND;
        const char *keys = stroke % 15 ? PRESS_RIGHT : " " PRESS_RIGHT;
        if (terminal->habit == HABIT_FLOOD)
            file_write_all(terminal->descriptor, flood, sizeof flood);
        if (terminal->habit == HABIT_TURN && stroke > (from * STROKES_A_SECOND + lead) / SECOND)
            file_write_all(terminal->descriptor, keys, strlen(keys));
    }
}

void terminals_serve(struct terminals *terminals, microseconds duration)
{
    struct pollfd waits[MOST_TERMINALS];
    for (microseconds last = clock_now(), end = last + duration; last < end;) {
        clock_sleep(time_max(last + ROUND - clock_now(), 0));
        microseconds now = clock_now();
        type(terminals, last, now);
        last = now;
        for (int index = 0; index < terminals->count; index++) {
            const struct guest_terminal *terminal = &terminals->each[index];
            waits[index] = (struct pollfd){
                .fd = terminal->habit == HABIT_STALL ? -1 : terminal->descriptor, .events = POLLIN};
        }
        poll(waits, (nfds_t)terminals->count, 0);
        for (int index = 0; index < terminals->count; index++)
            if (waits[index].revents)
                take(&terminals->each[index]);
    }
}

void terminals_begin_counts(struct terminals *terminals)
{
    terminals->counted_from = clock_now();
    for (int index = 0; index < terminals->count; index++) {
        terminals->each[index].frames = 0;
        terminals->each[index].longest_gap = 0;
    }
}

struct frame_rates terminals_rates(const struct terminals *terminals)
{
    double seconds = (double)(clock_now() - terminals->counted_from) / SECOND;
    struct frame_rates rates = {.slowest = 1e9};
    int count = 0;
    for (const struct guest_terminal *terminal = terminals->each;
         terminal < terminals->each + terminals->count; terminal++) {
        if (!is_honest(terminal))
            continue;
        count++;
        rates.mean += terminal->frames / seconds;
        rates.slowest = double_min(rates.slowest, terminal->frames / seconds);
        rates.longest_gap = time_max(
            rates.longest_gap, time_max(terminal->longest_gap, clock_now() - terminal->framed_at));
    }
    rates.mean /= int_max(count, 1);
    return rates;
}

void terminals_end(struct terminals *terminals)
{
    for (; terminals->count > 0; terminals->count--) {
        process_kill(terminals->each[terminals->count - 1].pid);
        close(terminals->each[terminals->count - 1].descriptor);
    }
}
