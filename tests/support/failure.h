/*
 * How the harness gives up. failure.c fails the running cmocka test; a benchmark defines its own.
 */
#pragma once

#include <errno.h>
#include <string.h>

#include "base/clock.h"

/* How long to wait for something that should happen. Only a failing test ever waits it out. */
#define PATIENCE (20 * SECOND)

_Noreturn void harness_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* For system calls that have no reason to fail. */
#define MUST(condition)                                                                            \
    ((condition) ? (void)0 : harness_fail("%s: %s", #condition, strerror(errno)))
