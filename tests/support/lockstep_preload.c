/*
 * The game's end of lockstep.h. Other programs, such as a shell or a helper, keep the real clock.
 */
#undef _FORTIFY_SOURCE /* it has its own definitions of poll and ppoll */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "support/lockstep.h"

#define REAL(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

static microseconds now = LOCKSTEP_START;
static int waits = -1, times = -1;

__attribute__((constructor)) static void join(void)
{
    const char *waits_path = getenv(LOCKSTEP_WAITS), *times_path = getenv(LOCKSTEP_TIMES);
    if (waits_path && times_path && strcmp(program_invocation_short_name, "glyphfire") == 0) {
        waits = open(waits_path, O_WRONLY | O_CLOEXEC);
        times = open(times_path, O_RDONLY | O_CLOEXEC);
    }
}

static void report_wait(microseconds end)
{
    ssize_t size = write(waits, &end, sizeof end);
    if (size > 0)
        do
            size = read(times, &now, sizeof now);
        while (size < 0 && errno == EINTR);
    if (size <= 0)
        _exit(EXIT_FAILURE); /* the test has ended */
}

/* Even a wait that is over at once is reported, or a game that spins would stop the clock. */
static int wait_until(microseconds end, int (*count_ready)(void *), void *watched)
{
    int ready = count_ready(watched);
    do {
        report_wait(ready > 0 ? now : end);
        ready = count_ready(watched);
    } while (ready == 0 && now < end);
    return ready;
}

static microseconds end_of(const struct timespec *timeout)
{
    return timeout ? now + timeout->tv_sec * SECOND + timeout->tv_nsec / 1000 : NEVER;
}

struct polled {
    struct pollfd *list;
    nfds_t count;
};

static int count_polled(void *context)
{
    const struct polled *polled = context;
    return REAL(poll)(polled->list, polled->count, 0);
}

struct selected {
    int count;
    fd_set *readable, *writable, to_read, to_write;
};

static int count_selected(void *context)
{
    struct selected *sets = context;
    *sets->readable = sets->to_read;
    *sets->writable = sets->to_write;
    return select(sets->count, sets->readable, sets->writable, NULL, &(struct timeval){0});
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int clock_gettime(clockid_t clock, struct timespec *time)
{
    if (waits < 0 || (clock != CLOCK_MONOTONIC && clock != CLOCK_THREAD_CPUTIME_ID))
        return REAL(clock_gettime)(clock, time);
    *time = (struct timespec){.tv_sec = now / SECOND, .tv_nsec = now % SECOND * 1000};
    return 0;
}

int poll(struct pollfd *list, nfds_t count, int timeout_ms)
{
    if (waits < 0)
        return REAL(poll)(list, count, timeout_ms);
    microseconds end = timeout_ms < 0 ? NEVER : now + timeout_ms * MILLISECOND;
    return wait_until(end, count_polled, &(struct polled){list, count});
}

int ppoll(struct pollfd *list, nfds_t count, const struct timespec *timeout, const sigset_t *mask)
{
    if (waits < 0)
        return REAL(ppoll)(list, count, timeout, mask);
    return wait_until(end_of(timeout), count_polled, &(struct polled){list, count});
}

int pselect(int count, fd_set *readable, fd_set *writable, fd_set *broken,
            const struct timespec *timeout, const sigset_t *mask)
{
    if (waits < 0)
        return REAL(pselect)(count, readable, writable, broken, timeout, mask);
    return wait_until(end_of(timeout), count_selected,
                      &(struct selected){count, readable, writable, *readable, *writable});
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
