/* Counts the hosted games that are running, and the recent arrivals, across processes. */
#pragma once

#include <stdint.h>

#include "base/status.h"
#include "host/limits.h"

/*
 * Takes a seat in the register at `path` for a guest from `address`, at Unix time `now`. The seat
 * is held until `*descriptor` is closed, however the process ends. STATUS_TRY_LATER names the
 * limit.
 */
enum status seats_take(const char *path, const char *address, int64_t now,
                       const struct host_limits *limits, int *descriptor, struct problem *problem);
