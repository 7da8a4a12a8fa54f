/* Monotonic time. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t microseconds;

#define MILLISECOND ((microseconds)1000)
#define SECOND ((microseconds)1000000)
#define NEVER INT64_MAX

microseconds clock_now(void);

/* The processor time that this thread has had, which a busy machine does not lengthen. */
microseconds clock_work(void);

void clock_sleep(microseconds duration);
struct timespec clock_timespec(microseconds duration);

static inline microseconds time_min(microseconds a, microseconds b)
{
    return a < b ? a : b;
}

static inline microseconds time_max(microseconds a, microseconds b)
{
    return a > b ? a : b;
}
