#include "base/clock.h"

microseconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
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
