#include "base/clock.h"

static microseconds read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

microseconds clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

microseconds clock_work(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void clock_sleep(microseconds duration)
{
    struct timespec pause = clock_timespec(duration);
    nanosleep(&pause, NULL);
}

struct timespec clock_timespec(microseconds duration)
{
    return (struct timespec){.tv_sec = (time_t)(duration / SECOND),
                             .tv_nsec = (long)(duration % SECOND * 1000)};
}
